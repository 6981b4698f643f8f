"""Two short cuts in the game's own code, against the plain way."""

import random

import pytest

import sorry
from sorry.game.explain.blocked import NOT_YOURS, stuck_pawns, why_stuck
from sorry.game.finding import find_move
from sorry.game.move import every_way
from sorry.game.names import CARD_NAMES, Pawn
from sorry.game.position import state_of

RULES = ["classic", "classic,points", "fire-ice", "classic,teams,points,quick", "fire-ice,teams,points"]


def turns(rules, most=160):
    """Each turn of a random game, after the position before it."""
    game, rng = sorry.Game(rules, 4, seed=rules), random.Random(0)
    while not game.over and len(game.history) < most:
        before = game.position
        game.play(rng.choice(every_way(state_of(before))))
        yield before, game.history[-1]


@pytest.mark.parametrize("rules", RULES)
def test_the_stuck_pawns_and_exact_notation_agree_with_the_long_way(rules):
    for position, turn in turns(rules):
        state = state_of(position)
        pawns = [Pawn(colour, place) for colour, places in position.pawns.items() for place in places]
        cards = [position.card] if position.card else position.hand
        reasons = {(pawn, card): why_stuck(state, pawn, card) for pawn in pawns for card in cards}
        assert {(pawn, CARD_NAMES[card]): why for pawn, card, why in stuck_pawns(state)} == {
            key: why for key, why in reasons.items() if why not in (None, NOT_YOURS)
        }
        assert find_move(state, str(turn.move)) == find_move(state, f" {turn.move}")
