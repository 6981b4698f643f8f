"""Random rule mixes, positions and games for the property tests."""

import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import sorry
from sorry.game.names import COLOURS
from sorry.game.rules import HOUSE_RULES, VARIATIONS


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


seeds = st.integers(0, 2**32)
rule_mixes = st.builds(
    sorry.Rules,
    **{name: st.sampled_from([*values.values()]) for name, values in HOUSE_RULES.items()},
    **{name: st.booleans() for name in VARIATIONS},
)


@st.composite
def new_games(draw):
    rules = draw(rule_mixes)
    colours = COLOURS if rules.teams else draw(st.lists(st.sampled_from(COLOURS), min_size=2, unique=True))
    return sorry.Game(rules, colours, draw(seeds), first=draw(st.sampled_from(colours)))


def play(game, moves=10_000, bot="random", seed=0):
    choose = sorry.bot(bot, seed)
    for _ in range(moves):
        if not game.over:
            game.play(choose(game.view()))
    return game


def crowded_position(rules, seed):
    """Pawns packed into one stretch of the board or onto slides, where they get in each other's way."""
    chance = random.Random(seed)
    centre, spread = chance.randrange(60), chance.choice([9, 14, 30])
    squares = [str((centre + offset) % 60) for offset in range(-spread, spread)]
    if seed % 3 == 0:
        squares = [str(side + square) for side in (0, 15, 30) for square in (1, 2, 4, 5, 9, 12, 13)]
    chance.shuffle(squares)
    words, out = [f"rules={rules}"], []
    colours = COLOURS if rules.teams else chance.sample(COLOURS, chance.randint(2, 4))
    for colour in colours:
        safety = chance.sample(["s1", "s2", "s3", "s4", "s5"], 4)
        places = [squares.pop()]
        for _ in range(rules.pawns - 1):
            places.append(chance.choice([squares.pop()] * 5 + ["start", "home", safety.pop()]))
        words.append(f"{colour}={','.join(places)}")
        out.append(f"{colour}:{places[0]}")
    if rules.tokens:
        words += [f"{token}={chance.choice(out)}" for token in ("fire", "ice") if chance.random() < 0.7]
    deck = [card for card, copies in rules.cards.items() for _ in range(copies)]
    card = chance.choice([*deck, *["7", "11", "4"] * 8])
    words.append(f"hand={','.join(chance.sample(deck, 5))}" if rules.points else f"card={card}")
    return sorry.Position.parse(" ".join([*words, f"turn={chance.choice(colours)}"]))
