import os
import random
import subprocess
import sys
import threading

import pytest

import sorry
from sorry.lab.simulation import bookkeeping
from tests.lab import own_bots

FILE = own_bots.__file__


def test_a_bot_with_global_rng_gives_the_same_result_in_processes_and_replays(capfd):
    bots, state = [f"{FILE}:by_global_rng", "greedy"], random.getstate()
    here, spread = (sorry.simulate("2013-classic", bots, games=10, seed=1, jobs=jobs) for jobs in (1, 2))
    assert here == spread
    game = sorry.Game.from_record(here.game(here.length.longest_game).record())
    assert sum(turn.move.card is not None for turn in game.history) == here.length.longest
    assert random.getstate() == state
    assert capfd.readouterr().out == ""


def test_a_bot_is_a_file_a_module_or_a_callable_and_may_answer_in_notation():
    forms = [f"{FILE}:first", "tests.lab.own_bots:in_notation", own_bots.first]
    runs = [sorry.simulate("fire-ice", [bot, "tips"], games=2, seed=1, jobs=1) for bot in forms]
    assert len({(run.cards, run.bumps, run.bots[0].wins) for run in runs}) == 1


@pytest.mark.parametrize("rules", ["classic", "fire-ice,points"])
def test_a_bot_sees_the_views_that_a_table_would_show_it(rules):
    seen = []

    def watcher(view):
        seen.append(view)
        return view.moves[-1]

    results = sorry.simulate(rules, [watcher, "greedy"], games=1, seed=4, jobs=1)
    simulated = seen.copy()
    game, at_table = results.game(1), []
    while game.history:
        game.undo()
        if game.turn == "red" and [str(move) for move in game.view().moves] != ["draw"]:
            at_table.append(game.view())
    assert simulated == at_table[::-1]


def test_a_script_needs_no_main_guard_and_may_pass_a_lambda(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sorry\nprint(sorry.simulate('pawns:1', [lambda v: v.moves[0], 'tips'], 9, jobs=2).games)"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("9\n", "")


def test_a_bot_that_cannot_be_sent_to_a_process_plays_here():
    lock, processes = threading.Lock(), set()

    def locked(view):
        with lock:
            processes.add(os.getpid())
        return view.moves[0]

    sorry.simulate("pawns:1", [locked, "random"], games=2, jobs=2)
    assert processes == {os.getpid()}


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_exception_stops_the_run_with_its_line_and_the_position(jobs):
    with pytest.raises(sorry.SorryError) as caught:
        sorry.simulate(bots=["greedy", f"{FILE}:hates_sevens"], games=10**9, seed=1, jobs=jobs)
    message = str(caught.value)
    assert "raised KeyError: 'seven'" in message
    assert 'own_bots.py", line' in message
    assert "game 1 of seed 1" in message
    assert sorry.Position.parse(message.splitlines()[-1]).card == "7"


@pytest.mark.parametrize(
    ("name", "words"),
    [("cheats", "illegal move"), ("forgets_to_return", "not a move"), ("quits", "SystemExit")],
)
def test_a_wrong_answer_stops_the_run_with_the_position(name, words):
    with pytest.raises(sorry.SorryError, match=words) as caught:
        sorry.simulate(bots=[f"{FILE}:{name}", "greedy"], seed=1, jobs=1)
    assert sorry.Position.parse(str(caught.value).splitlines()[-1]).turn == "red"


def test_a_process_that_dies_is_reported():
    with pytest.raises(sorry.SorryError, match="ended suddenly"):
        sorry.simulate(bots=[f"{FILE}:crashes", "greedy"], jobs=2)


def test_ctrl_c_returns_the_games_so_far():
    calls = iter(range(1500))

    def interrupted(view):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return view.moves[0]

    partial = sorry.simulate(bots=[interrupted, "random"], seed=1, jobs=1)
    whole = sorry.simulate(bots=[own_bots.first, "random"], games=partial.games, seed=1, jobs=1)
    assert partial.interrupted
    assert not whole.interrupted
    assert (partial.cards, partial.bots[1]) == (whole.cards, whole.bots[1])


def test_a_game_that_does_not_end_is_given_up_and_won_by_nobody(monkeypatch):
    monkeypatch.setattr(bookkeeping, "MOST_MOVES", 20)
    results = sorry.simulate("teams", [own_bots.first, "random"], games=3, jobs=1)
    assert (results.unfinished, [bot.wins for bot in results.bots]) == (3, [0] * 4)
    assert "Stalled: 3" in str(results)
