import csv
import json
import subprocess
import sys
import tracemalloc
from collections import Counter

import numpy as np
import pytest

import sorry
from sorry.coach.intervals import wilson
from sorry.lab.simulation.bookkeeping import CARDS
from sorry.lab.simulation.compiled_games import play_compiled
from sorry.lab.simulation.plan import make_plan


def test_importing_sorry_loads_no_numba_and_no_numpy():
    code = (
        "import sorry, sys; assert not {'numba', 'numpy'} & set(sys.modules); assert callable(sorry.simulate)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    one, three, other = (sorry.simulate(games=9000, seed=s, jobs=j) for s, j in ((5, 1), (5, 3), (6, 1)))
    assert one == three
    assert one.cards != other.cards


def test_a_run_without_a_seed_shows_the_one_that_repeats_it():
    results = sorry.simulate(games=50)
    assert results == sorry.simulate(games=50, seed=results.seed)


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_any_whole_number_is_a_seed(seed):
    results = sorry.simulate("pawns:1", games=1, seed=seed)
    assert sum(turn.move.card is not None for turn in results.game(1).history) == results.cards


def test_the_sums_over_chunks_are_those_of_the_games():
    results = sorry.simulate(games=5000, seed=1)
    cards = play_compiled(make_plan("classic", "greedy,random", 1), 0, 5000)[0][:, CARDS]
    length = results.length
    assert (results.cards, length.longest_game) == (cards.sum(), cards.argmax() + 1)
    expected = np.percentile(cards, [0, 5, 50, 95, 100], method="inverted_cdf").tolist()
    assert [length.shortest, length.p5, length.median, length.p95, length.longest] == expected
    assert sum(bot.wins for bot in results.bots) == 5000


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("classic", 3), ("classic", 4), ("teams", 4)])
def test_each_bot_has_each_seat_and_begins_equally_often(rules, players):
    colours, firsts = make_plan(rules, ["random"] * players, 1).rota
    for bot in range(players):
        pairs = Counter(zip(colours[:, bot].tolist(), firsts.tolist(), strict=True))
        assert len(pairs) == players**2
        assert len(set(pairs.values())) == 1
    for start in range(0, len(firsts), players):
        block = slice(start, start + players)
        assert (colours[block] == firsts[block, None]).sum(axis=0).tolist() == [1] * players


def test_each_bot_follows_each_other_equally_often():
    colours = make_plan("classic", ["random"] * 4, 1).rota.colours
    follows = Counter(
        (a, b) for row in colours for a in range(4) for b in range(4) if (row[a] + 1) % 4 == row[b]
    )
    assert len(follows) == 12
    assert len(set(follows.values())) == 1


def test_partners_are_the_first_and_third_and_share_a_win():
    a, b, c, d = sorry.simulate("teams,points", "tips,random,greedy,gentle", games=200, seed=1).bots
    assert (a.wins, a.score, b.wins) == (c.wins, c.score, d.wins)
    assert a.wins + b.wins == 200
    assert a.rate > 0.9


def test_two_names_are_enough_for_teams():
    results = sorry.simulate("teams", " Tips , greedy", games=1)
    assert [bot.name for bot in results.bots] == ["tips", "greedy", "tips", "greedy"]


def test_greedy_beats_random_as_often_as_its_definition_says():
    assert sorry.simulate(games=10_000, seed=1).bots[0].rate == pytest.approx(0.78, abs=0.015)


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        sorry.simulate("2013-classic,pawns:1", "random,random", games, seed=1, jobs=2)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(500_000) < peak(10_000) + 2_000_000  # Four bytes a game would break this.


def test_intervals_match_published_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(20, 20)[1] == 1


def test_json_csv_and_the_report_tell_the_same():
    results = sorry.simulate("points", "tips,greedy,greedy", games=300, seed=2)
    data, rows = json.loads(results.to_json()), list(csv.DictReader(results.to_csv().splitlines()))
    assert (data["format"], data["games"], data["cards"]) == (1, 300, results.cards)
    for bot, entry, row in zip(results.bots, data["bots"], rows, strict=True):
        assert (bot.name, bot.wins, bot.rate) == (entry["name"], entry["wins"], entry["rate"])
        assert (bot.rate, bot.score, "classic,points") == (
            float(row["rate"]),
            float(row["score"]),
            row["rules"],
        )
        assert bot.interval[0] < bot.rate < bot.interval[1]
        assert f"{bot.rate:.1%}" in str(results)
    assert "greedy (3)" in str(results)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": "greedy"}, "two to four bots"),
        ({"bots": ["random"] * 5}, "two to four bots"),
        ({"bots": "greedy,gredy"}, "Did you mean greedy"),
        ({"bots": "tips-no7,tips"}, "from 1 to 6"),
        ({"bots": "missing.py:bot,tips"}, "no file 'missing.py'"),
        ({"bots": "tips,tips,tips", "rules": "teams"}, "Teams need four"),
        ({"games": 0}, "games must be a whole number"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"jobs": 0}, "jobs must be a whole number"),
        ({"bots": 2}, "`bots` must be a list"),
        ({"bots": ["greedy", None]}, "`bots` must be a list"),
        ({"progress": "no"}, "`progress` must be True or False"),
        ({"cluster": 8786}, "`cluster` must be"),
        ({"per_game": 3}, "`per_game` must be a file's path"),
        ({"seed": 1.5}, "is not a seed"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(sorry.SorryError, match=words):
        sorry.simulate(**arguments)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: sorry.bot(3), "name"),
        (lambda: sorry.bot("greedy")(sorry.Game()), "view"),
        (lambda: sorry.hint(3), "position"),
        (lambda: sorry.hint(sorry.Game().view(), rollouts="9"), "rollouts"),
        (lambda: sorry.hint(sorry.Game().position, seen=4), "seen"),
        (lambda: sorry.simulate(games=1).plot(3), "path"),
        (lambda: sorry.simulate(games=1).heat_map(None), "path"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, name):
    with pytest.raises(sorry.SorryError, match=f"`{name}` must be"):
        call()


def test_only_a_game_that_was_played_can_be_replayed():
    with pytest.raises(sorry.SorryError, match="no game 4: this run has 3"):
        sorry.simulate(games=3).game(4)
