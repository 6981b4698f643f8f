"""The short cuts in counting and landing agree with the plain rules."""

from hypothesis import given

from sorry.core.board import HOME, PAWNS, is_out
from sorry.core.landing import is_quiet, land, landing_obstacles, may_count, may_land, obstacles
from sorry.game.position import state_of
from tests.game.strategies import crowded_position, rule_mixes, seeded, seeds


@seeded(25)
@given(rule_mixes, seeds)
def test_every_pawn_and_every_step(rules, seed):
    state = state_of(crowded_position(rules, seed))
    rules, board = state.options, state.board
    for pawn in (pawn for pawn in range(PAWNS) if is_out(board[pawn])):
        for to in range(1, HOME + 3):
            assert may_land(rules, board, pawn, to) == (not landing_obstacles(rules, board, pawn, to))
            assert may_count(rules, board, pawn, to) == (not obstacles(rules, board, pawn, to))
            if may_count(rules, board, pawn, to) and is_quiet(rules, board, pawn, to):
                after = state.board
                land(rules, after, pawn, to)
                assert after == [*board[:pawn], to, *board[pawn + 1 :]]
