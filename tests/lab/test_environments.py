import copy
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sorry
from sorry.core.move import NO_PARTS
from sorry.env import opponents
from sorry.env.learner_games import BEGUN, SEAT
from sorry.game.position import result_of
from sorry.lab.compile.kernels import Kernel
from sorry.lab.simulation.seat_view import view_at

RULES = ["classic", "fire-ice,points", "fire-ice,teams,exact:no", "classic,teams,points,quick,split:two"]


def test_a_program_that_has_run_no_simulation_can_compile_an_environment():
    """The other tests share a process or a cache with the simulator, and so would not notice."""
    program = """if True:
        import sorry.env.gymnasium_envs
        from sorry.lab.compile.kernels import _registered
        print(*(function.__name__ for function in _registered))
    """
    known = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"begin", "card_stream", "pick", "choose_greedy", "choose_expert"} <= {*known}


def view_behind(games, rules):
    """What a table would show the learner of the first game."""
    board, deck, _, facts, _ = (each[0].tolist() for each in vars(games)["_games"])
    return view_at(rules, board, deck, facts[SEAT]), facts[BEGUN]


def check_that_a_policy_is_asked_the_same_at_a_table(rules):
    games, rng, asked = (
        sorry.env.vector(rules, 4, 2, "greedy,tips,random", seed=1),
        np.random.default_rng(1),
        [],
    )

    def policy(observation, mask):
        asked.append((observation, mask, rng.choice(mask.nonzero()[0])))
        return asked[-1][2]

    (observations, info), endings, kinds = games.reset(), 0, set()
    while endings < 2:
        assert games.observation_space.contains(observations)
        view, begun = view_behind(games, sorry.Rules.parse(rules))
        actions = info["action_mask"].argmax(axis=1)
        if view.position.turn:
            if begun == NO_PARTS:
                assert not asked
                sorry.env.bot(policy)(view)
            # A split whose first part is forced is already begun, and those are left to the other checks.
            if asked:
                observation, mask, actions[0] = asked.pop(0)
                assert (observation == observations[0]).all() and (mask == info["action_mask"][0]).all()
                assert mask.sum() > 1
                kinds.add(games.actions[actions[0]].kind)
        observations, rewards, ended, stalled, info = games.step(actions)
        assert (abs(rewards) == ended).all() and not stalled.any()
        endings += ended[0]
    assert ("part" in kinds) == (sorry.Rules.parse(rules).split == "any")


def check_seeds_rewards_and_refusals():
    games = sorry.env.vector("pawns:2", 2, 500, "random", seed=5)
    with pytest.raises(sorry.SorryError, match="reset"):
        games.step(np.zeros(500, int))
    first, info = games.reset()
    assert (games.reset()[0] != first).any() and (games.reset(seed=5)[0] == first).all()
    rng, results = np.random.default_rng(1), []
    while len(results) < 4000:
        _, rewards, ended, _, info = games.step(
            (info["action_mask"] * rng.random(info["action_mask"].shape)).argmax(1)
        )
        results += rewards[ended].tolist()
    assert abs(np.mean(results)) < 0.06  # Random against random.
    games.reset()
    with pytest.warns(UserWarning, match="forbids"):
        _, rewards, ended, _, info = games.step(np.full(500, 10**9))
    assert ended.all() and (rewards == -1).all() and info["forfeited"].all()
    with pytest.raises(sorry.SorryError, match="each of the 500"):
        games.step([1])


def played_on(env, info, steps=150):
    """What is seen while the first legal action is taken, through the ends of games."""
    seen = []
    for _ in range(steps):
        observations, _, ended, _, info = env.step(info["action_mask"].argmax(axis=-1))
        if ended is True:
            observations, info = env.reset()
        seen.append(observations)
    return np.array(seen)


def check_copies():
    for env in (sorry.env.vector("pawns:1", 2, 3, "random"), sorry.env.single("pawns:2,teams")):
        _, info = env.reset()
        copies = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        first, *others = (played_on(each, info) for each in copies)
        assert all((other == first).all() for other in others)


def check_a_reset_mask():
    games, chosen = sorry.env.vector("pawns:2", 2, 3, "random", seed=1), np.array([False, True, False])
    with pytest.raises(sorry.SorryError, match="no games yet"):
        games.reset(options={"reset_mask": chosen})
    fresh, _ = games.reset(seed=2)
    before, _, _, _, info = games.step(games.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    untouched = played_on(copy.deepcopy(games), info)
    after, info = games.reset(seed=2, options={"reset_mask": chosen})
    assert (after == np.where(chosen[:, None], fresh, before)).all()
    assert (played_on(games, info)[:, ~chosen] == untouched[:, ~chosen]).all()
    for wrong in ([0, 1, 0], [True]):
        with pytest.raises(sorry.SorryError, match="True or False for each of the 3"):
            games.reset(options={"reset_mask": wrong})


def check_a_position_and_other_options():
    env = sorry.env.single("pawns:2", 2, seed=1)
    options = {"position": "blue=5,20 green=start,40 turn=green card=10"}
    table = sorry.env.env("pawns:2", "blue,green", version=2)
    table.reset(options=options)
    observation, info = env.reset(options=options)
    assert (observation == table.last()[0]["observation"]).all()
    assert (info["action_mask"] == table.last()[0]["action_mask"]).all()
    untouched = played_on(copy.deepcopy(env), info)
    for wrong, cure in [
        ({"position": "red=s5,home yellow=start,40 turn=red card=1"}, "before the learner has a choice"),
        ({"position": "red=5,6 blue=7,8 yellow=9,10 turn=red"}, "The position has"),
        ({"first": "red"}, "position"),
        ({"reset_mask": np.ones(1, bool)}, "position"),
        ("position", "a dictionary"),
    ]:
        with pytest.raises(sorry.SorryError, match=cure):
            env.reset(seed=9, options=wrong)
    assert (played_on(env, info) == untouched).all()


def check_generators_as_seeds():
    def first(seed, again=None):
        return sorry.env.vector(num_envs=8, seed=seed).reset(seed=again)[0].tobytes()

    rng = np.random.default_rng
    assert first(rng(1)) == first(None, rng(1)) != first(rng(2))
    assert (
        sorry.env.single().reset(seed="one")[0].tobytes() == sorry.env.single(seed="one").reset()[0].tobytes()
    )


def check_that_compiling_changes_no_game(monkeypatch):
    def games(rules):
        scorer = sorry.scorer(lambda after: after.pawns[0][0] + after.hand[7] - after.pawns[2][0] // 9)
        others = [scorer, lambda _, mask: mask.argmax(), "tips"]
        env = sorry.env.vector(rules, 4, 2, others, seed=1)
        return played_on(env, env.reset()[1], 40), vars(vars(env)["_opponents"])["_addresses"].any()

    for rules in ("pawns:2,quick", "fire-ice,teams,points,pawns:2"):
        with monkeypatch.context() as patch:
            patch.setattr(Kernel, "is_worth_the_wait", lambda *_: False)
            plain, _ = games(rules)
        with monkeypatch.context() as patch:
            patch.setattr(opponents, "_PLAIN_SCORINGS", 3)
            compiled, scorer_compiled = games(rules)
        assert scorer_compiled and (plain == compiled).all()


@pytest.mark.filterwarnings("ignore:An action that")
def test_the_compiled_environments(monkeypatch):
    """One test, since each process that ran a part of it would compile them."""
    monkeypatch.setattr(Kernel, "is_worth_the_wait", lambda *_: True)
    for rules in RULES:
        check_that_a_policy_is_asked_the_same_at_a_table(rules)
    check_seeds_rewards_and_refusals()
    check_generators_as_seeds()
    check_that_compiling_changes_no_game(monkeypatch)
    check_copies()
    check_a_reset_mask()
    check_a_position_and_other_options()
    check_env(sorry.env.single("fire-ice,teams"), skip_render_check=True)


def test_parts_reach_every_result_of_a_team_7_and_no_other():
    text = "red=5,20,s4 blue=start,7,21 yellow=start,22,home green=1,2,3 fire=red:s4 turn=red card=7"
    view = sorry.Game(position=f"rules=fire-ice,teams {text}").view()
    results, paths = set(), [[]]
    while paths:
        path, taken = paths.pop(), []

        def policy(_, mask, path=path, taken=taken):
            legal = mask.nonzero()[0].tolist()
            if len(taken) >= len(path):
                paths.extend([*taken, other] for other in legal[1:])
            taken.append(path[len(taken)] if len(taken) < len(path) else legal[0])
            return taken[-1]

        results.add(result_of(sorry.env.bot(policy)(view)))
    assert results == {*map(result_of, view.moves)}


def test_the_first_reset_waits_for_no_compiler(tmp_path):
    program = """if True:
        import sorry
        from sorry.env.learner_games import KERNELS
        env = sorry.env.single(seed=1)
        env.step(env.reset()[1]["action_mask"].argmax())
        print(KERNELS[False].is_loaded)
    """
    empty = os.environ | {"SORRY_CACHE": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", program], text=True, env=empty) == "False\n"


def test_a_policy_plays_in_the_simulator_and_an_illegal_choice_is_named():
    last = sorry.env.bot(lambda _, mask: mask.nonzero()[0][-1])
    assert sorry.simulate("teams,pawns:2", [last, "random"], games=1, seed=1, jobs=1).unfinished == 0
    with pytest.raises(sorry.SorryError, match="whose mask is 1"):
        sorry.simulate(bots=[sorry.env.bot(lambda *_: 0), "random"], games=1, seed=1, jobs=1)


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"opponents": "tips,tips"}, "or 3"),
        ({"opponents": "greddy"}, "greedy"),
        ({"num_envs": 0}, "from 1 up"),
    ],
)
def test_bad_arguments_are_refused(options, cure):
    with pytest.raises(sorry.SorryError, match=cure):
        sorry.env.vector(**options)
