"""Each colour's chance of winning, by the network alone."""

from sorry.bots.expert.features import describe
from sorry.bots.expert.inputs import MAX_INPUTS
from sorry.bots.expert.network import CERTAIN, Network, forward
from sorry.core.board import COLOURS, JUMPED, NOBODY, TURN, WINNER, Board, is_seated, same_side
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.move import DRAW, card_of, kind_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import play


def sides_of(rules: Options, board: Board, viewer: int) -> int:
    """A bit for each side, by its first seat from the viewer."""
    sides = 0
    for seat in range(2 if rules.teams else COLOURS):
        sides |= is_seated(board, (viewer + seat) & 3) << seat
    return sides


def point_of_view(rules: Options, board: Board, viewer: int) -> int:
    """Without hands everyone knows the same, so the network always looks from the seat to play."""
    return viewer if rules.points else board[TURN]


def judge(
    rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> None:
    """Fill `chances`, by colour, for a position with no card drawn. Partners each have their team's."""
    if board[WINNER] != NOBODY:
        for colour in range(COLOURS):
            chances[colour] = CERTAIN * same_side(rules, colour, board[WINNER])
        return
    viewer = point_of_view(rules, board, viewer)
    inputs, by_seat = blank(MAX_INPUTS), blank(COLOURS)
    count = describe(rules, board, viewer, hand, unseen, inputs)
    forward(network, inputs, count, sides_of(rules, board, viewer), by_seat)
    for seat in range(COLOURS):
        chances[(viewer + seat) & 3] = by_seat[seat & 1 if rules.teams else seat]


def try_move(rules: Options, board: Board, move: int) -> None:
    """Play a move for judging. Drawing gives up the jump, which the board then shows as used."""
    play(rules, board, move)
    if kind_of(move) == DRAW:
        board[JUMPED] = 1


def without(hand: Cells, card: int, rest: Cells) -> None:
    for slot in range(HAND_SIZE):
        rest[slot] = NO_CARD if hand[slot] == card else hand[slot]
        card = NO_CARD if hand[slot] == card else card


def judge_move(
    rules: Options, board: Board, move: int, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> None:
    """The chances after one of the moves of the colour to play, who holds `hand`."""
    after, rest = copy_of(board), blank(HAND_SIZE)
    try_move(rules, after, move)
    without(hand, card_of(move), rest)
    judge(rules, after, board[TURN], rest, unseen, network, chances)


def best_at_a_glance(
    rules: Options,
    board: Board,
    moves: Cells,
    count: int,
    hand: Cells,
    unseen: Cells,
    network: Network,
    best: Cells,
) -> int:
    """The index of the move that the network likes most, with its chances in `best`."""
    mover, chances, chosen = board[TURN], blank(COLOURS), -1
    for index in range(count):
        judge_move(rules, board, moves[index], hand, unseen, network, chances)
        if chosen < 0 or chances[mover] > best[mover]:
            chosen = index
            for colour in range(COLOURS):
                best[colour] = chances[colour]
    return chosen
