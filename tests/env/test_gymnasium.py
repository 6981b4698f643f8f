"""These run as plain Python. tests/lab/test_environments.py shows that the compiled games are the same."""

import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sorry
from sorry.lab.compile.kernels import Kernel


@pytest.fixture(autouse=True)
def never_compiled(monkeypatch):
    monkeypatch.setattr(Kernel, "is_worth_the_wait", lambda *_: False)


def played(env, steps=25, **reset):
    """What is seen while the first legal action is taken."""
    seen, info = env.reset(**reset)
    every = [seen]
    for _ in range(steps):
        seen, *_, info = env.step(info["action_mask"].argmax(axis=-1))
        every.append(seen)
    return np.array(every)


def last_action(observation, mask):
    return mask.nonzero()[0][-1]


def last_actions(observations, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


@pytest.mark.parametrize(
    "imports", ["import gymnasium", "import sorry; assert 'gymnasium' not in sys.modules; import gymnasium"]
)
def test_the_id_is_registered_whichever_is_imported_first(imports):
    program = f"import sys; {imports}; print(gymnasium.envs.registration._find_spec('sorry:Sorry-v0').id)"
    assert subprocess.check_output([sys.executable, "-W", "error", "-c", program], text=True) == "Sorry-v0\n"


@pytest.mark.filterwarnings("ignore:An action that")
def test_gymnasium_makes_and_checks_it():
    env = gymnasium.make("sorry:Sorry-v0", rules="pawns:2,quick", players=2, render_mode="rgb_array")
    with warnings.catch_warnings():
        warnings.filterwarnings("error", module="gymnasium")
        check_env(env.unwrapped)
    assert len(env.get_wrapper_attr("action_masks")()) == env.action_space.n < 191


def test_a_list_of_seeds_gives_each_game_what_its_seed_gives_a_single_one():
    def make(**more):
        return gymnasium.make_vec("sorry:Sorry-v0", 3, rules="pawns:2,quick", players=2, **more)

    singles = played(make(vectorization_mode="sync"), 40, seed=[5, 9, 5])
    assert (singles[:, 0] == singles[:, 2]).all() and (singles[:, 0] != singles[:, 1]).any()
    assert (
        not singles[..., 1104:1108].any(axis=-1).all()
    )  # Some of the games have ended, and been dealt again.
    assert (played(make(), 40, seed=[5, 9, 5]) == singles).all()
    assert (played(make(seed=np.array([5, 9, 0])), 3, seed=(None, None, 5)) == singles[:4]).all()
    with pytest.raises(sorry.SorryError, match="each of the 3 games, not 2"):
        make().reset(seed=[1, 2])


@pytest.mark.parametrize("rules", ["pawns:2,quick", "teams,points,quick,pawns:2"])
def test_max_episode_steps_truncates_as_gymnasiums_own_vector_does(rules):
    def steps(**more):
        games = gymnasium.make_vec("sorry:Sorry-v0", 2, rules=rules, max_episode_steps=4, **more)
        _, info = games.reset(seed=[1, 2])
        for step in range(24):
            if step == 7:
                _, fresh = games.reset(options={"reset_mask": np.array([True, False])})
                info["action_mask"][0] = fresh["action_mask"][0]
            *outcome, info = games.step(last_actions(None, info["action_mask"]))
            yield [each.tolist() for each in (*outcome, info["action_mask"])]

    ours = [*steps()]
    assert ours == [*steps(vectorization_mode="sync")]
    assert [True, False] in [truncated for *_, truncated, _ in ours]


@pytest.mark.parametrize("rules", ["pawns:2,quick", "fire-ice,teams,points,pawns:2"])
def test_a_policy_plays_alike_bare_batched_and_through_views(rules):
    def games(opponents):
        return played(sorry.env.vector(rules, 4, 2, [opponents, "random", opponents], seed=1), 12)

    bot = sorry.env.bot(last_action)
    first = games(bot)
    assert (first != games(lambda _, mask: mask.argmax())).any()
    batched, named = sorry.env.bot(last_actions, batched=True), f"{__name__}:last_action"
    for same in (last_action, batched, named, lambda view: str(bot(view))):
        assert (games(same) == first).all()


def test_an_opponent_sees_its_own_hand():
    hands = []

    def peeking(view):
        hands.append((view.seat, view.position.turn, len(view.hand), sum(view.unseen.values()) - view.pile))
        return view.moves[0]

    played(sorry.env.single("points", 2, peeking, seed=1), 5)
    assert (
        hands and {each[2:] for each in hands} == {(5, 5)} and all(seat == turn for seat, turn, *_ in hands)
    )


def test_a_scorer_chooses_as_it_does_at_a_table():
    scorer = sorry.scorer(lambda after: hash(after[:4]) % 1_000_003)  # It has no ties.
    first, same, other = (
        played(sorry.env.vector("points,pawns:2", 2, 2, each, seed=1), 10)
        for each in (scorer, lambda view: str(scorer(view)), "greedy")
    )
    assert (first == same).all() and (first != other).any()


@pytest.mark.parametrize(
    ("opponent", "error", "words"),
    [
        (lambda view: "99 5-6", sorry.IllegalMoveError, "opponent <lambda> gave an illegal move"),
        (lambda observation, mask: 0, sorry.IllegalMoveError, "whose mask is 1"),
        (sorry.env.bot(lambda *_: 0, batched=True), sorry.IllegalMoveError, "one action for each row"),
        (lambda view: 1 / 0, ZeroDivisionError, "zero"),
        (sorry.scorer(lambda after: 1 / 0), ZeroDivisionError, "zero"),
    ],
)
def test_an_opponents_fault_is_shown_and_the_games_must_begin_again(opponent, error, words):
    games = sorry.env.vector("points", 2, 2, opponent, seed=1)
    with pytest.raises(error, match=words):
        played(games)
    with pytest.raises(sorry.SorryError, match=r"Call reset\(\)"):
        games.step([0, 0])


@sorry.scorer
def runner(after):
    return sum(after.pawns[0])


@sorry.env.bot
def first_action(observation, mask):
    return mask.argmax()


@pytest.mark.parametrize("opponent", [last_action, runner, first_action, lambda view: view.moves[0]])
def test_a_copy_has_the_same_opponents(opponent):
    games = sorry.env.vector("pawns:2", 3, 2, [opponent, "tips"], seed=1)
    copies, seen = [pickle.loads(pickle.dumps(games)), copy.deepcopy(games)], played(games, 5)
    assert all((played(each, 5) == seen).all() for each in copies)


def test_a_frame_shows_each_pawn_on_its_square_in_every_environment():
    start, table = (
        {"position": "red=0,20 yellow=46,s2 turn=red card=3"},
        sorry.env.env("pawns:2", 2, render_mode="rgb_array"),
    )
    single = gymnasium.make("sorry:Sorry-v0", rules="pawns:2", players=2, render_mode="rgb_array_list")
    vector = sorry.env.vector("pawns:2", 2, 2, render_mode="rgb_array")
    for env in (table, single, vector):
        env.reset(options=start)
    frame, *others = table.render(), *single.render(), *vector.render()
    assert (frame.shape, frame.dtype, len(others)) == ((500, 500, 3), np.uint8, 3)
    assert all((other == frame).all() for other in others)
    # Just beside the sign on each pawn.
    colours = [
        frame[25 + 30 * row, 33 + 30 * column].tobytes().hex() for column, row in ((15, 15), (0, 10), (15, 1))
    ]
    assert colours == ["cf2630", "cf2630", "f8c020"]
