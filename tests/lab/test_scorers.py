import importlib
import os

import numpy as np
import pytest

import sorry
from sorry.lab.simulation.compiled_games import play_compiled
from sorry.lab.simulation.plain_games import play_plain
from sorry.lab.simulation.plan import make_plan

WEIGHTS = np.linspace(0.5, 2, 14)
SIGN = 1


def doubled(value):
    return 2 * value


@sorry.scorer
def uses_everything(after):
    total = 3 * after.fire - after.ice + 5 * after.again + 99 * after.won + after.card
    for card in range(14):
        total += doubled(after.hand[card]) * card + after.unseen[after.card]
    for seat in range(4):
        total += (after.pawns[seat][-1] // 8 - after.pawns[seat][0] // 9) * (1 if seat == 0 else -1)
    return total * WEIGHTS[after.card] * SIGN


def test_compiled_and_plain_play_the_same_games():
    first = make_plan("classic", [uses_everything, "greedy"], 1)
    for rules, others in [("classic", 1), ("fire-ice,points", 2), ("fire-ice,teams", 3)]:
        plan = make_plan(rules, [uses_everything, *["greedy"] * others], 1)
        object.__setattr__(plan, "run", first.run)  # One compilation serves.
        assert plan.compiles
        assert play_compiled(plan, 0, 2).outcomes.tolist() == play_plain(plan, 0, 2)[0].tolist()


def test_it_is_shown_what_its_seat_knows_and_plays_at_a_table():
    shown = []

    @sorry.scorer
    def watcher(after):
        shown.append(after)
        return after.pawns[0][1]

    text = "rules=fire-ice,points red=start,5,40 yellow=start,35,s1 fire=yellow:35 ice=red:5 turn=yellow"
    game = sorry.Game(position=f"{text} hand=3,3,4,4,12", seed=1)
    move = watcher(game.view())
    assert str(move) == "4 35-31"
    after, nobody = shown[game.view().moves.index(move)], (-1,) * 4
    assert after.pawns == ((0, 59, 61, -1), nobody, (0, 3, 38, -1), nobody)
    assert (after.fire, after.ice, after.card, after.again, after.won) == (1, 9, 4, False, False)
    assert {card: copies for card, copies in enumerate(after.hand) if copies} == {3: 2, 4: 1, 12: 1}
    assert after.unseen == (0, 4, 4, 2, 2, 4, 0, 4, 4, 0, 4, 4, 3, 4)


def write(path, *lines):
    path.write_text("\n".join(["import numpy, sorry", "TABLE = numpy.zeros(3)", "@sorry.scorer", *lines]))
    os.utime(path, (0, 0))
    return f"{path}:score,random"


def test_an_edit_is_never_ignored(tmp_path, monkeypatch):
    wins = [
        sorry.simulate(bots=write(tmp_path / "bot.py", "def score(after):", line), games=200, seed=1)
        .bots[0]
        .wins
        for line in (" return +sum(after.pawns[0])", " return -sum(after.pawns[0])")
    ]
    assert wins[0] > 100 > wins[1]
    before = sorry.simulate(bots=[uses_everything, "random"], games=50, seed=1)
    monkeypatch.setattr(importlib.import_module(__name__), "SIGN", -1)
    assert sorry.simulate(bots=[uses_everything, "random"], games=50, seed=1) != before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (" return TABLE[after.card * 10**9]", r"(?s)raised IndexError.*bot.py\", line 6.*game 1 of seed 1"),
        (" return after.pawns[after.card + 4][0]", r"(?s)raised IndexError.*line 6"),
        (" return after.deck[0]", r"(?s)no attribute 'deck'.*line 6"),
        (
            " return len(repr(after).encode())",
            r"(?s)cannot be compiled, at line 6 of .*bot.py:\n    return len",
        ),
        (" import os; return 1", r"(?s)cannot be compiled, at line 6.*return a number"),
        (" return 'good'", r"could not convert string to float: 'good'"),
    ],
)
def test_a_fault_names_its_line(tmp_path, line, words):
    with pytest.raises(sorry.SorryError, match=words):
        sorry.simulate(
            bots=write(tmp_path / "bot.py", "def score(after):", " one = 1", line), games=10**5, seed=1
        )


def test_only_a_function_of_one_argument_can_be_marked():
    with pytest.raises(sorry.SorryError, match="one argument"):
        sorry.scorer(lambda: 1)
