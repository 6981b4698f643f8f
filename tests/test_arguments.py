"""Every public function answers an argument of the wrong kind with a SorryError that names it."""

import inspect
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import sorry
from sorry.coach.odds import deck_odds
from sorry.coach.threats import threats
from sorry.lab.compile.kernels import Kernel

POSITION = "rules=pawns:1 red=58 yellow=s5 turn=red card=10"
OVER = "rules=pawns:1 red=home yellow=s5 winner=red"
# Each wrong value, and the words in an annotation that make it a right one.
WRONG = [
    (object(), ()),
    (2.5, ()),
    ([object()], ()),
    ({object(): object()}, ()),
    (np.ones((2, 2)), ()),
    (None, ("None", "Seed", "bool")),
    (3, ("int", "Seed", "SupportsIndex")),
    ("many", ("str", "Seed", "Opponent")),
    (len, ("Bot", "Callable", "Policy", "Opponent")),
]
# These are records of their fields, or are made by other names' methods.
NOT_CALLED = {"Move", "Pawn", "Position", "Step", "View"}


def game():
    return sorry.Game(position=POSITION)


def started(env):
    env.reset(seed=1)
    return env


@cache
def results():
    return sorry.simulate("pawns:1", [lambda view: view.moves[0], "random"], 1, 1, jobs=1)


def functions():
    names = {name: getattr(sorry, name) for name in {*sorry.__all__} - NOT_CALLED - {"env"}}
    names |= {f"env.{name}": getattr(sorry.env, name) for name in sorry.env.__all__}
    names |= {"deck_odds": deck_odds, "threats": threats}
    return {name: each for name, each in names.items() if not name.endswith("Error")}


OBJECTS = {
    "Game": game,
    "Position": lambda: game().position,
    "Rules": sorry.Rules,
    "View": lambda: game().view(),
    "Results": results,
    "greedy": lambda: sorry.bot("greedy"),
    "expert": lambda: sorry.bot("expert"),
    "Scorer": lambda: sorry.scorer(lambda after: 0),
    "PolicyBot": lambda: sorry.env.bot(lambda _, mask: mask.argmax()),
    "SorryEnv": lambda: started(sorry.env.env("pawns:1", 2).unwrapped),
    "SingleEnv": lambda: started(sorry.env.single("points,pawns:1", 2)),
    "VectorEnv": lambda: started(sorry.env.vector("points,pawns:1", 2, 2)),
}
# A right value for each parameter whose default is slow, or that has none and is not a position.
RIGHT = {
    "bots": [lambda view: view.moves[0], "random"],
    "view": game().view(),
    "games": 1,
    "jobs": 1,
    "num_envs": 2,
    "name": "greedy",
    "policy": max,
    "path": "never-written.png",
}
CALLS = {"Game.rematch": lambda: sorry.Game(position=OVER).rematch}


def calls():
    """By name, a function that gives the function or method afresh."""
    found = {name: lambda each=each: each for name, each in functions().items()}
    for owner, make in OBJECTS.items():
        made = make()
        if callable(made):
            found[f"{owner}()"] = make
            continue
        for name, member in inspect.getmembers(type(made), inspect.isroutine):
            if not name.startswith("_") and member.__module__.startswith("sorry"):
                found[f"{owner}.{name}"] = lambda make=make, name=name: getattr(make(), name)
    return found | CALLS


def parameters_of(get):
    return inspect.signature(get(), follow_wrapped=False).parameters


def faults_of(get, name):
    parameters = parameters_of(get)
    for wrong, right_for in WRONG:
        if any(re.search(rf"\b{word}\b", str(parameters[name].annotation)) for word in right_for):
            continue
        needed = {
            each: POSITION for each in parameters if parameters[each].default is inspect.Parameter.empty
        }
        given = needed | {each: RIGHT[each] for each in parameters if each in RIGHT} | {name: wrong}
        in_order = [given.pop(each.name) for each in parameters.values() if each.kind == each.POSITIONAL_ONLY]
        try:
            get()(*in_order, **given)
        except sorry.SorryError as error:
            if not re.search(rf"\b{name}\b", str(error), re.IGNORECASE):
                yield f"{wrong!r}: {error}"
        except Exception as error:
            yield f"{wrong!r}: {error!r}"
        else:
            yield f"{wrong!r} was taken"


def test_each_parameter_refuses_each_wrong_kind_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Kernel, "is_worth_the_wait", lambda *_: False)
    faults = {
        f"{call} {name}": [*faults_of(get, name)]
        for call, get in calls().items()
        for name in parameters_of(get)
        if (call, name) != ("evaluate", "subject")  # It is refused, but not by its name.
    }
    assert len(faults) > 70
    assert not [f"{where}: {fault}" for where, found in faults.items() for fault in found]


def test_the_walk_has_every_name_that_the_manual_calls_public():
    table = (Path(__file__).parents[1] / "docs/library.md").read_text().split("## ")[1]
    named = {name.split(".")[-1] for name in re.findall(r"`(sorry\.[\w.]+)`", table)}
    walked = {name.split(".")[-1] for name in functions()} | NOT_CALLED
    assert {name for name in named if not name.endswith("Error")} <= walked


def test_completion_offers_every_public_name():
    assert {*sorry.__all__} <= {*dir(sorry)}


def test_numpys_numbers_and_text_are_right_kinds():
    played = sorry.Game(np.str_("classic"), np.int8(3), first=np.str_("blue"))
    assert played.position.with_card(np.int64(7)).card == "7"
    played.play("draw")
    played.undo(np.int64(1))
    assert (played.history, played.turn) == ([], "blue")
    assert sorry.Game(players=np.array(["red", "green"])).position.colours == ("red", "green")


def test_a_position_is_not_made_by_calling_its_class():
    with pytest.raises(sorry.SorryError, match=r"Position\.parse"):
        sorry.Position(POSITION)


def test_a_built_in_bot_that_is_given_as_a_callable_keeps_its_name():
    played = sorry.simulate("pawns:1", [sorry.bot("Medium"), "random"], 1, 1, jobs=1)
    assert played.bots[0].name == "greedy"
