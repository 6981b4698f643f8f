import re

import numpy as np
import pytest

import sorry as library
from sorry.bots.choosing import new_rng
from sorry.bots.expert.inputs import LOSER_AT, WINNER_AT
from sorry.bots.expert.network import CERTAIN, HEAD, Shape, blank_network, forward, layers_of, shape_of
from sorry.bots.expert.opinion import winning_chances
from sorry.bots.expert.weights import MARGINS, Family, network_for, network_of, pack, unpack
from sorry.core.board import BOARD_SIZE, HOME
from sorry.core.dealing import DECK_SIZE
from sorry.game.position import state_of
from sorry.game.position_state import PositionState
from sorry.game.rules import Rules, options_of
from sorry.lab.training import starts
from sorry.lab.training.duel import duel
from sorry.lab.training.growing import grown
from sorry.lab.training.learning import learn
from sorry.lab.training.margins import set_margins
from sorry.lab.training.recipe import Course, Stage, stages
from sorry.lab.training.run import train, trainers_for
from sorry.lab.training.samples import COUNT, INPUTS, SAMPLE_SIZE, SIDES, TARGET
from sorry.lab.training.self_play import play_games
from sorry.lab.training.trainer import ROUND, Trainer, new_store
from tests.cli.running import sorry

TWO = Family("classic", "draw", "two")
SMALL = ("--only", "classic-draw-two", "--scale", "0.015")


def test_training_from_nothing_learns_who_is_ahead(tmp_path, monkeypatch):
    done = sorry("train", "--out", tmp_path, *SMALL)
    assert (done.status, str(tmp_path / "weights.npz") in done.out) == (0, True)
    monkeypatch.setenv("SORRY_WEIGHTS", str(tmp_path / "weights.npz"))
    ahead = library.Game(position="red=50,s3,home,home yellow=start,start,start,40 turn=yellow")
    behind = library.Game(position="red=start,start,start,10 yellow=20,s3,home,home turn=yellow")
    # Rounding differs between processors and sends so short a run down another path, hence the margins.
    assert winning_chances(behind.view())["red"] < 0.35 < 0.65 < winning_chances(ahead.view())["red"]
    assert 0.35 < winning_chances(library.Game().view())["red"] < 0.65


def test_a_run_resumed_before_it_grows_or_after_ends_the_same(tmp_path):
    plan = [Stage(ROUND, 0.001, 0.6), Stage(2 * ROUND, 0.001, 0.6, Shape(256, 2))]
    course, store = Course(Family("2013", "points", "two"), plan), new_store()
    whole, broken = (Trainer(course, 5, 1, tmp_path) for _ in range(2))
    for _ in range(3):
        whole.train_a_round(store)
        broken.train_a_round(store)
        broken.save()
        broken = Trainer(course, 5, 1, tmp_path)
    assert (broken.done, shape_of(broken.network)) == (3, (256, 2))
    assert np.array_equal(broken.network, whole.network)
    assert layers_of(whole.network)[1][:4].any()


def test_a_checkpoint_goes_on_to_a_stage_that_the_recipe_has_gained(tmp_path):
    stage = Stage(2 * ROUND, 0.001, 0.8)
    first = Trainer(Course(TWO, [stage]), 5, 1, tmp_path)
    first.done, first.network[-1] = 2, 7
    first.save()
    trainer = Trainer(Course(TWO, [stage] * 2), 5, 1, tmp_path)
    assert (trainer.done, trainer.rounds, trainer.network[-1]) == (2, 4, 7)


def test_the_largest_network_resumes(tmp_path):
    course = Course(Family("classic", "points", "two"), [Stage(ROUND, 0.001, 0.6, Shape(1024, 2))])
    trainer = Trainer(course, 5, 1, tmp_path)
    trainer.network[-1] = 7
    trainer.save()
    assert Trainer(course, 5, 1, tmp_path).network[-1] == 7


@pytest.mark.parametrize("rules", ["classic,quick", "fire-ice,teams,points", "pawns:1,tokens:yes"])
def test_unusual_starts_are_positions_that_could_be_typed(rules):
    rules, board, rng = Rules.parse(rules), [0] * BOARD_SIZE, new_rng(1)
    for start in (starts.SCATTERED, starts.ENDING, starts.LAST_PAWNS) * 20:
        starts.begin_game(options_of(rules), 0b1111, start, board, [0] * DECK_SIZE, rng)
        assert library.Position.parse(str(library.Position(PositionState(rules, board)))).turn
        if start == starts.LAST_PAWNS:
            assert sum(step < HOME for step in board[:16]) == (2 if rules.teams else 4)


def test_with_the_luck_taken_out_a_target_is_close_to_a_good_networks_opinion():
    rules, gaps = options_of(Rules()), []
    network = network_for(rules, 2)
    for searches in (False, True):
        store, game = new_store(), (rules, 0b0101, starts.ENDING, network, network[:0], 1.0, searches)
        samples = store.reshape(-1, SAMPLE_SIZE)[: play_games(*game, np.array(new_rng(1)), store, 0, 500)]
        gaps.append(np.mean([abs(chances_by(network, each)[0] - each[TARGET] / CERTAIN) for each in samples]))
    assert gaps[1] < 0.02 < 0.08 < gaps[0]


def test_a_sample_of_margins_is_taught_the_losers_pawns_home():
    position = library.Position.parse("rules=points red=home,home,home,home yellow=9,s1,home,home winner=red")
    state, samples = state_of(position), [0] * SAMPLE_SIZE
    set_margins(state.options, 0b0101, state.board, network_of(MARGINS), 0.7, new_rng(1), samples, 0, 1)
    assert samples[TARGET:][:4] == [0, 0, CERTAIN, 0]
    assert [each & 0xFFFF for each in samples[INPUTS:][: samples[COUNT]]] == [WINNER_AT, LOSER_AT + 2]


def test_further_training_begins_with_the_expert(tmp_path):
    assert sorry("train", "--out", tmp_path, "--only", TWO, "--further", "--scale", "0").status == 0
    further = unpack((tmp_path / "weights.npz").read_bytes())[TWO]
    assert np.corrcoef(further[HEAD:], network_of(TWO)[HEAD:])[0, 1] > 0.9


def chances_by(network, sample):
    chances = [0] * 4
    forward(network, [*sample[INPUTS:]], sample[COUNT], sample[SIDES], chances)
    return np.array(chances) / CERTAIN


def some_sample(generator):
    sample = np.zeros(SAMPLE_SIZE, np.int32)
    sample[COUNT], sample[SIDES], sample[TARGET + 1] = 40, 0b1011, CERTAIN
    sample[INPUTS:][:40] = generator.integers(-1024, 1024, 40) << 16 | generator.integers(500, size=40)
    return sample


def test_a_grown_network_judges_as_it_did():
    generator = np.random.default_rng(1)
    network, sample = network_for(options_of(Rules()), 4), some_sample(generator)
    before = chances_by(network, sample)
    for shape in (Shape(384, 1), Shape(384, 2), Shape(512, 2)):
        network = grown(network, False, shape, generator)
        assert network.ctypes.data % 64 == 0
        assert shape_of(network).width == shape.width
        assert chances_by(network, sample) == pytest.approx(before, abs=1e-5)
        layers_of(network)[1][:4] = generator.normal(0, 0.01, layers_of(network)[1][:4].shape)
        before = chances_by(network, sample)


@pytest.mark.parametrize("shape", [Shape(128, 1), Shape(384, 2)])
def test_the_compiled_gradient_is_the_slope_of_the_plain_networks_loss(shape):
    generator = np.random.default_rng(2)
    network, gradient, mean, spread = (blank_network(False, shape) for _ in range(4))
    network[HEAD:], sample = generator.normal(0, 0.1, len(network) - HEAD), some_sample(generator)
    learn(network, gradient, mean, spread, sample, np.zeros(1, np.int64), 0.0)
    (first, second), (first_slopes, second_slopes) = layers_of(network), layers_of(gradient)
    parts = [(first, first_slopes, rows) for rows in (slice(4), slice(4, None))]
    parts += [(second, second_slopes, rows) for rows in (slice(4), slice(4, 5), slice(5, None))]
    for layer, slopes, rows in parts[: 2 if shape.depth == 1 else None]:
        step = generator.normal(0, 1e-4, layer[rows].shape) + 1e-3 * slopes[rows]
        before = np.log(chances_by(network, sample)[1])
        layer[rows] += step
        gained = before - np.log(chances_by(network, sample)[1])
        layer[rows] -= step
        assert 0 < gained == pytest.approx((step * slopes[rows]).sum(), rel=0.05)


def test_a_rival_begins_as_the_expert_and_is_measured_against_it(tmp_path):
    options = ["--against", "Expert", "--out", tmp_path, "--scale", "0.004", "--width", "384", "--depth", "2"]
    done = sorry("train", *options, "--players", "3", "--games", "150")
    assert "of 150 games, where 33.3% is an even share" in done.out, done.err
    *gain, low, high = map(float, re.findall(r"[+-]\d+\.\d\d", done.out.splitlines()[-1]))
    assert -8 < low < high < 8 and bool(gain) != (low <= 0 <= high)
    [(family, rival)] = unpack((tmp_path / "weights.npz").read_bytes()).items()
    assert (str(family), shape_of(rival)) == ("classic-draw-many", (384, 2))
    assert sorry("train", *options, "--players", "3", "--games", "150").out == done.out
    assert "other options" in sorry("train", *options, "--players", "4").err


@pytest.mark.parametrize("rules", ["classic,pawns:2", "fire-ice,points,pawns:2"])
def test_a_duel_takes_out_the_luck_and_leaves_the_skill(rules):
    rules = Rules.parse(rules)
    expert = network_for(options_of(rules), 2)
    alike = duel(rules, 0b0101, expert, expert, 20, 1, 2)
    assert (alike.won, alike.gain) == (0.5, pytest.approx(0, abs=1e-4))
    blurred = expert.copy()
    blurred[HEAD:] += np.random.default_rng(1).normal(0, 0.1, len(expert) - HEAD)
    weaker = duel(rules, 0b0101, blurred, expert, 1000, 1, 2)
    plain_margin = 1.96 * np.sqrt(weaker.won * (1 - weaker.won) / weaker.games)
    assert weaker.interval[1] < 0
    assert weaker.gain == pytest.approx(weaker.won - 0.5, abs=1.5 * plain_margin)
    assert weaker.interval[1] - weaker.gain < 0.9 * plain_margin


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ("--against greedy", "Write --against expert"),
        ("--width 256", "Add --against expert"),
        ("--against expert --only classic-draw-two", "Leave out --only"),
        ("--against expert --width 200", "a multiple of 128"),
        ("--against expert --width 0", "a multiple of 128"),
        ("--against expert --width 2048", "to 1024"),
        ("--against expert --depth 3", "its depth is"),
        ("--against expert --rules teams --players 2", "four"),
    ],
)
def test_a_rival_that_cannot_be_is_refused_before_any_work(tmp_path, options, cure):
    done = sorry("train", "--out", tmp_path, *options.split())
    assert (done.status, cure in done.err, [*tmp_path.iterdir()]) == (2, True, []), done.err


def test_a_checkpoint_of_another_run_or_a_damaged_one_is_kept_and_refused(tmp_path):
    (tmp_path / "checkpoints").mkdir()
    trainer = Trainer(Course(TWO, stages(TWO)), 9, 0.015, tmp_path / "checkpoints")
    trainer.save()
    for content, cause in [(trainer.path.read_bytes(), "another seed or scale"), (b"PK oops", "is damaged")]:
        trainer.path.write_bytes(content)
        done = sorry("train", "--out", tmp_path, *SMALL)
        assert (done.status, cause in done.err, trainer.path.read_bytes()) == (2, True, content)


def test_weights_that_are_not_this_runs_are_kept_unless_it_is_told_to_replace_them(tmp_path):
    path, shipped = tmp_path / "weights.npz", network_for(options_of(Rules()), 2)
    tiny = "train", "--out", tmp_path, "--only", TWO, "--scale", "0"
    for content in (b"a letter", pack({TWO._replace(seating="many"): shipped}), pack({TWO: shipped})):
        path.write_bytes(content)
        done = sorry(*tiny)
        assert (done.status, "--replace" in done.err, path.read_bytes()) == (2, True, content)
        assert [*tmp_path.iterdir()] == [path]
    assert sorry(*tiny, "--replace").status == 0
    first = path.read_bytes()
    assert sorry(*tiny).status == 0 and path.read_bytes() == first != content
    assert sorry(*tiny, "--seed", "another", "--replace").status == 0 and path.read_bytes() != first
    # Its own checkpoints are no licence to write over weights that were put beside them.
    path.write_bytes(content)
    assert "would be lost" in sorry(*tiny, "--seed", "another").err


def test_weights_that_appear_during_a_run_are_kept(tmp_path):
    path, trainers = (
        tmp_path / "weights.npz",
        trainers_for(tmp_path, [Course(TWO, stages(TWO))], 0, 0, replace=False),
    )
    with pytest.raises(library.SorryError, match="during this run"):
        train(tmp_path, trainers, 1, lambda *_: path.write_bytes(b"another run's"))
    assert path.read_bytes() == b"another run's"


@pytest.mark.parametrize("name", ["classic-draw-to", "classic-draw-two,clasic-draw-two"])
def test_a_mistyped_network_suggests_the_nearest(tmp_path, name):
    assert "Did you mean classic-draw-two?" in sorry("train", "--out", tmp_path, "--only", name).err
