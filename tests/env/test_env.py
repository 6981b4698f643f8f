import copy
import hashlib
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import sorry
from sorry.env.actions import actions_of, numbers_of
from sorry.env.choices import key_of
from sorry.env.observations import observation_of
from sorry.game.move import code_of
from sorry.game.position import state_of

RULES = ["classic", "fire-ice", "classic,teams", "classic,points", "fire-ice,teams,points,again:yes"]


# PettingZoo advises against a dictionary observation, colours as names, and an empty mask after the end.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("rules", RULES)
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(sorry.env.env(rules), num_cycles=400)
    seed_test(lambda: sorry.env.env(rules), num_cycles=40)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((rules, 4) for rules in RULES),
        ("start:count,sorry4:yes,tokens:yes,pawns:2,exact:no", 3),
        ("pawns:1", 2),
    ],
)
def test_every_legal_move_has_its_own_action_and_the_winners_are_rewarded(rules, players):
    env, rng, rewards = sorry.env.env(rules, players, version=1), random.Random(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, info = env.last()
        legal = np.flatnonzero(observation["action_mask"])
        assert len(legal) == len(env.view(agent).moves)
        assert {env.move_of(action) for action in legal} == set(env.view(agent).moves)
        assert ("score" in info) == (over and "points" in rules)
        env.step(None if over else rng.choice(legal))
    game = sorry.Game.from_record(env.record())
    assert rewards == {colour: 1 if colour in game.winners else -1 for colour in game.start.colours}


def test_the_rarest_moves_have_actions():
    position = sorry.Position.parse(
        "rules=fire-ice,teams,points,split:two red=start,20,s1 yellow=start,30,s4 blue=start,21,40 "
        "green=5,50,s2 fire=yellow:s4 ice=green:50 turn=red hand=1,2,7,11,sorry"
    )
    rules, board = state_of(position).options, state_of(position).board
    numbers = [numbers_of(rules)[key_of(rules, board, code_of(move))] for move in position.moves]
    actions = [actions_of(rules)[number] for number in numbers]
    assert len(set(actions)) == len(actions)
    assert {action.kind for action in actions if action.escort is not None} == {"forward", "split"}


def test_an_observation_is_the_same_however_the_hidden_cards_lie():
    env = sorry.env.env("points,quick")
    env.reset(seed=2)
    for _ in range(10):
        env.step(env.action_of(env.view().moves[0]))
    for agent in env.agents:
        others = [env.view(agent).sample(seed) for seed in range(3)]
        assert len({tuple(game.view(colour).hand for colour in env.agents) for game in others}) == 3
        for game in others:
            assert (observation_of(game.view(agent))[:1143] == env.observe(agent)["observation"]).all()
        assert env.observe(agent)["action_mask"].any() == (agent == env.agent_selection)


def test_version_1_is_as_documented():
    text = "rules=fire-ice red=start,4,s2 blue=start,16,home fire=red:4 ice=blue:16 turn=blue card=7"
    seen = observation_of(sorry.Game(position=text, seed=0).view())[:1143]
    pawns = [(0, 0), (1, 59), (2, 66), (12, 0), (13, 2), (14, 62)]
    assert list(zip(*np.nonzero(seen[:1072].reshape(16, 67)), strict=True)) == pawns
    assert list(np.flatnonzero(seen[1072:1131]) + 1072) == [1072 + 13, 1088 + 1, 1104, 1109 + 5]
    assert list(seen[1131:]) == [4, 4, 4, 4, 4, 3, 4, 4, 4, 4, 4, 43]
    tables = [[tuple(action) for action in sorry.env.env(rules, version=1).actions] for rules in RULES]
    assert list(map(len, tables)) == [191, 496, 561, 202, 1410]
    assert hashlib.sha256(repr(tables).encode()).hexdigest()[:16] == "7ab1aa1e57cb65ed"


@pytest.mark.parametrize("action", [1, -1, 10**6, None, "draw", 0.5])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = sorry.env.env()
    env.reset(seed=0)
    before = env.record()
    with pytest.raises(sorry.IllegalMoveError, match="action_mask"):
        env.step(action)
    assert env.record() == before


def test_a_long_game_is_truncated():
    env = sorry.env.env(players=2, max_steps=3, render_mode="ansi")
    env.reset(seed=0, options={"first": "yellow"})
    assert "turn=yellow" in env.render()
    for _ in range(3):
        env.step(env.action_of(env.view().moves[0]))
    assert env.last()[1:4] == (0, False, True)


def test_the_extra_is_loaded_late_and_named_when_it_is_missing():
    code = "import sorry, sys; assert 'numpy' not in sys.modules; "
    code += "sys.modules['pettingzoo'] = None; sorry.env.env()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stderr.splitlines()[-1].endswith(' ".[rl]"')


def test_version_1_plays_teams_with_two_part_splits_and_the_same_actions():
    env = sorry.env.env("classic,teams", version=1)
    env.reset(seed=1)
    assert (len(env.actions), str(env.view().position.rules)) == (561, "classic,teams,split:two")
    with pytest.raises(sorry.SorryError, match="Leave out split:any"):
        sorry.env.env("classic,teams,split:any", version=1)
    with pytest.raises(sorry.SorryError, match="Leave out split:any"):
        env = sorry.env.env(players=2, version=1)
        env.reset(options={"position": "rules=split:any red=5,6,7,8 yellow=1,2,3,40 turn=red"})


@pytest.mark.parametrize(
    ("rules", "version", "name", "size"),
    [
        ("classic", None, "sorry_v1", 1143),
        ("classic", 2, "sorry_v2", 1160),
        ("classic,teams", None, "sorry_v2", 1160),
    ],
)
def test_the_layout_is_the_first_that_can_play_the_true_rules(rules, version, name, size):
    env = sorry.env.env(rules, version=version)
    env.reset(seed=1)
    assert env.view().position.rules == sorry.Rules.parse(rules)
    assert (env.metadata["name"], len(env.last()[0]["observation"])) == (name, size)


TEAM_SEVEN = "red=5,s4,home blue=start,7,21 yellow=start,22,home green=1,2,3 fire=red:s4 turn=red card=7"


def test_every_split_of_a_team_can_be_made_by_its_parts_or_in_one_step():
    env, lengths = sorry.env.env("fire-ice,teams"), set()
    env.reset(seed=1, options={"position": TEAM_SEVEN})
    position = env.view().position
    for move in position.moves:
        env.reset(seed=1, options={"position": TEAM_SEVEN})
        *parts, last = env.actions_of(move)
        for part in parts:
            with pytest.raises(sorry.SorryError, match="only a part"):
                env.move_of(part)
            env.step(part)
            assert env.agent_selection == "red" and env.last()[0]["observation"][1159] > 0
        assert env.actions_of(move) == [last] and env.move_of(last) == move
        env.step(last)
        by_parts = env.record()
        assert sorry.Game.from_record(by_parts).history[0].position == position.after(move)
        env.reset(seed=1, options={"position": TEAM_SEVEN})
        env.step(env.action_of(move))
        assert env.record() == by_parts
        lengths.add(len(parts) + 1)
    assert lengths == {1, 2, 3}


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_the_middle_of_a_split_goes_on_alike_and_alone(duplicate):
    def go_on(env):
        for _ in range(2):
            for _ in range(10):
                env.step(env.last()[0]["action_mask"].argmax())
            yield env.record()
            env.reset()

    env = duplicate(sorry.env.env("fire-ice,teams"))
    env.reset(options={"position": TEAM_SEVEN})
    env.step(max(map(env.actions_of, env.view().moves), key=len)[0])
    other = duplicate(env)
    assert [*go_on(env)] == [*go_on(other)]


def test_a_game_can_begin_from_a_position():
    env = sorry.env.env("fire-ice", 2)
    env.reset(seed=1, options={"position": "red=start,5,20 yellow=start,start,40 turn=yellow card=3"})
    assert (env.agent_selection, env.view().position.pawns["red"]) == ("yellow", ("start", "5", "20"))
    with pytest.raises(sorry.SorryError, match="rules are classic,pawns:1, not fire-ice"):
        env.reset(options={"position": "rules=pawns:1 red=5 yellow=40 turn=red"})
    with pytest.raises(sorry.SorryError, match="this environment has red and yellow"):
        env.reset(options={"position": "blue=5,6,7 green=40,41,42 turn=blue"})
    with pytest.raises(sorry.SorryError, match="this environment has 4 players"):
        sorry.env.single("pawns:1").reset(options={"position": "red=5 yellow=40 turn=red"})
    with pytest.raises(sorry.SorryError, match="Did you mean position"):
        env.reset(options={"postion": "red=5"})
