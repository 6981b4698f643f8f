"""The rules and the bots exist once: as plain Python and compiled, they play the very same games."""

import functools
import random
from collections import Counter
from dataclasses import replace

import pytest

import sorry
from sorry.bots.registry import CATALOGUE
from sorry.game.move import state_before
from sorry.game.position import Position
from sorry.game.rules import EDITIONS, HOUSE_RULES, VARIATIONS, options_of
from sorry.lab.compile import cache
from sorry.lab.compile.kernels import Kernel, TailoredKernel
from sorry.lab.simulation import compiled_games
from sorry.lab.simulation.compiled_games import KERNELS, play_compiled, play_games
from sorry.lab.simulation.engine import LONG_RUN, sized
from sorry.lab.simulation.plain_games import PlainGame
from sorry.lab.simulation.plan import make_plan

BOTS = ["random", "random", "gentle", "greedy", "tips", "tips-no126"]


def mix(number):
    rng = random.Random(number)
    words = [list(EDITIONS)[number % 3], *(name for bit, name in enumerate(VARIATIONS) if number >> bit & 1)]
    if number >= 24:
        words += [f"{name}:{rng.choice(list(values))}" for name, values in HOUSE_RULES.items()]
    return ",".join(words), rng.choices(BOTS, k=4 if "teams" in words else rng.randint(2, 4))


@pytest.mark.parametrize("number", range(64))
def test_plain_python_and_compiled_code_make_the_same_moves(number):
    plan = make_plan(*mix(number), seed=number)
    outcomes, log, counts = play_compiled(plan, number, 1)
    game = PlainGame(plan, number)
    moves = [move for move, _ in game.play()]
    assert moves == log[: len(moves)].tolist()
    assert game.outcome() == outcomes[0].tolist()
    assert game.counts == counts.tolist()


@pytest.mark.parametrize("number", [0, 2, 3, 5, 7, 14, 31, 44, 58])
def test_a_simulated_game_is_an_ordinary_record_that_agrees_with_the_results(number):
    rules, bots = mix(number)
    results = sorry.simulate(rules, bots, games=1, seed=number)
    game = sorry.Game.from_record(results.game(1).record())
    colours = game.position.colours  # In the first game the bots sit in the order given.
    moves = [turn.move for turn in game.history]
    bumped = Counter(pawn.colour for move in moves for step in move.steps for pawn in step.bumped)
    assert list(game.names.values()) == bots
    assert results.cards == sum(move.card is not None for move in moves)
    assert [bot.wins for bot in results.bots] == [colour in game.winners for colour in colours]
    assert [bot.bumped for bot in results.bots] == [bumped[colour] for colour in colours]
    assert [bot.score for bot in results.bots] == [game.scores.get(colour) for colour in colours]
    landed = Counter(step.to for move in moves for step in move.steps if step.kind != "escort")
    assert [each.landings for each in results.squares] == [landed[str(square)] for square in range(60)]
    assert sum(each.bumps for each in results.squares) == bumped.total()
    assert results.lengths == {results.cards: 1}
    assert results.first_player.wins == (game.start.turn in game.winners)


@pytest.mark.parametrize(
    "name", [entry.name for entry in CATALOGUE if entry.name not in ("random", "expert")]
)
@pytest.mark.parametrize("rules", ["classic", "fire-ice,points"])
def test_a_bot_chooses_in_the_simulator_as_it_would_at_a_table(name, rules):
    """Ties are broken by luck, so the move must be one that the table's bot makes with some seed."""
    played = sorry.simulate(rules, [name, name], games=1, seed=3).game(1)
    choices = 0
    for turn in played.history[:200]:
        view = sorry.View(
            seat=turn.move.colour, position=Position(state_before(turn.move)), hand=(), discards=(), pile=0
        )
        choices += len(view.moves) > 1
        assert any(sorry.bot(name, seed)(view) == turn.move for seed in range(200))
    assert choices > 20


def test_a_tailored_engine_plays_the_games_of_the_general_one():
    plan = make_plan("2013-classic,points,pawns:2", "random,greedy,tips", seed=1)
    general, tailored = (
        play_compiled(replace(plan, engine=each), 0, 200) for each in ("general", "tailored")
    )
    assert general.outcomes.tolist() == tailored.outcomes.tolist()
    assert general.counts.tolist() == tailored.counts.tolist()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setitem(KERNELS, False, Kernel(play_games))
    monkeypatch.setattr(
        compiled_games, "tailored_to", functools.cache(compiled_games.tailored_to.__wrapped__)
    )


def engine_for(rules, games, bots="tips,greedy"):
    return sized([make_plan(rules, bots, 1)], games)[0].engine


def test_small_jobs_are_not_compiled_until_they_add_up(empty_cache, tmp_path):
    assert sorry.simulate(games=3, seed=1).games == 3
    assert not [*tmp_path.rglob("*.nb[ci]")]
    assert engine_for("classic", 3, "expert,greedy") == "general"
    assert "tailored" in (engine_for("classic", 100) for _ in range(10_000))


def test_a_second_rule_set_shares_the_general_engine_unless_its_run_is_long(empty_cache):
    def play_games(rules):  # It stands in for the engine, whose name it has.
        return rules.pawns

    assert engine_for("teams", 500_000) == "tailored"
    assert TailoredKernel(play_games, options_of(sorry.Rules.parse("pawns:2")), "", 1)(None) == 2
    assert [engine_for("teams", games) for games in (500_000, LONG_RUN)] == ["general", "tailored"]
