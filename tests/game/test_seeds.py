"""Whatever takes a seed takes the same kinds of seed."""

import random

import numpy as np
import pytest

import sorry

SEVEN = "red=5,20,30,40 yellow=start,start,8,16 turn=red card=7"
OVER = "red=home,home,home,home yellow=start,start,32,33 winner=red"


def choices(seed):
    bot, view = sorry.bot("random", seed), sorry.Game(position=SEVEN).view()
    return [view.moves.index(bot(view)) for _ in range(6)]


def environment(seed):
    env = sorry.env.env()
    env.reset(seed=seed)
    return env.record()


def simulation(seed):
    return sorry.simulate("pawns:1", [lambda view: view.moves[0], "random"], 1, seed, jobs=1).to_json()


TAKERS = {
    "game": lambda seed: sorry.Game(seed=seed).seal,
    "sample": lambda seed: sorry.Game().view().sample(seed).seal,
    "rematch": lambda seed: sorry.Game(position=OVER).rematch(seed).seal,
    "bot": choices,
    "environment": environment,
    "simulation": simulation,
}
GENERATORS = [np.random.default_rng, np.random.PCG64, np.random.RandomState, random.Random]


@pytest.mark.parametrize("take", TAKERS.values(), ids=TAKERS)
def test_each_kind_of_seed_repeats_itself_and_differs_from_another(take):
    for kind in (int, np.int16, "seed {}".format, bytes, np.random.SeedSequence, *GENERATORS):
        assert take(kind(1)) == take(kind(1)) != take(kind(2)), kind


@pytest.mark.parametrize("take", TAKERS.values(), ids=TAKERS)
def test_a_generator_moves_on_and_a_seed_sequence_does_not(take):
    for generator in (kind(1) for kind in GENERATORS):
        assert take(generator) != take(generator)
    sequence = np.random.SeedSequence(1)
    assert take(sequence) == take(sequence) == take(np.random.default_rng(1))


@pytest.mark.parametrize(
    "take",
    [*TAKERS.values(), lambda seed: sorry.bot("expert", seed), lambda seed: sorry.hint(SEVEN, seed=seed)],
)
def test_anything_else_is_refused(take):
    for seed in (1.5, 2.0, True, [1, 2], np.arange(3), object(), random, np.random.default_rng):
        with pytest.raises(sorry.SorryError, match="is not a seed"):
            take(seed)


def test_numbers_text_and_secrets_give_the_games_that_they_always_have():
    seeds = 7, np.uint8(7), "7", -1, 2**70, "text", b"secret"
    seals = "0d176f3e 0d176f3e 0d176f3e e38381a7 7a6b5b9e 71e042a3 2bb80d53"
    assert [sorry.Game(seed=seed).seal[:8] for seed in seeds] == seals.split()
    assert choices(7) == choices("7") == [16, 13, 38, 37, 31, 34]
    assert "first: yellow\nseal: a1078e48" in environment(7)


def test_the_rematches_of_a_seeded_game_repeat_and_no_others_do():
    def seals(game):
        for _ in range(3):
            game.stop()
            game = game.rematch()
            yield game.seal

    for make in (sorry.Game, sorry.Game().view().sample):
        assert [*seals(make(seed=1))] == [*seals(make(seed=1))]
        assert len({make(seed=1).seal, *seals(make(seed=1)), *seals(make(seed=2))}) == 7
    unseeded, seeded = sorry.Game(), sorry.Game(seed=1)
    unseeded.stop()
    seeded.stop()
    # A finished record shows its secret, which must not give away the next game's cards.
    for game in (unseeded, sorry.Game.from_record(seeded.record())):
        assert game.rematch().seal != game.rematch().seal


def test_a_run_reports_a_number_that_repeats_it():
    bots = [lambda view: view.moves[0], "random"]
    results = sorry.simulate("pawns:1", bots, 2, np.random.default_rng(1), jobs=1)
    assert results == sorry.simulate("pawns:1", bots, 2, results.seed, jobs=1)
