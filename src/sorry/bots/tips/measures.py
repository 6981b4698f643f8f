"""What each tip looks for on the board. Written like the core, so that the simulator compiles it."""

from sorry.bots.greedy import colour_progress, progress
from sorry.core.board import (
    CIRCLE,
    COLOURS,
    HOME,
    NOBODY,
    PAWNS,
    START,
    TURN,
    Board,
    colour_of,
    first_pawn,
    is_seated,
    on_track,
    partner_of,
    pawn_in_start,
    same_side,
    side_pawn,
    side_size,
    step_at,
)
from sorry.core.cards import (
    BACK_CARD,
    BACK_ONE_CARD,
    SORRY,
    back_count,
    bumps_from_start,
    copies,
    forward_count,
)
from sorry.core.landing import counted, is_exposed, slide_end
from sorry.core.move import (
    LAND,
    SPLIT,
    SWAP,
    card_of,
    kind_of,
    other_of,
    part_count,
    part_pawn,
    parts_in,
    pawn_of,
    to_of,
)
from sorry.core.options import Options


def skips_the_lap(board: Board, move: int) -> bool:
    """Tip 1: a 4, or a 10 played backward, takes a pawn that has just started round the back."""
    step, card = board[pawn_of(move)], card_of(move)
    return kind_of(move) == LAND and back_count(card) > 0 and step > START and to_of(move) > step + card


def waiting_pawns(rules: Options, board: Board, colour: int) -> int:
    """Tip 1: the side's pawns that a 4 would take round the back."""
    count = 0
    for index in range(side_size(rules)):
        step = board[side_pawn(colour, index)]
        count += on_track(step) & (counted(step, -back_count(BACK_CARD)) > step)
    return count


def squares_slid(rules: Options, board: Board, move: int) -> int:
    """Tip 2: how far the parts of a split 7 slide."""
    squares = 0
    for part in range(parts_in(move) if kind_of(move) == SPLIT else 0):
        to = board[part_pawn(move, part)] + part_count(move, part)
        squares += slide_end(rules, board, part_pawn(move, part), to) - to
    return squares


def split_home(board: Board, move: int) -> int:
    """Tip 2: how many pawns a split 7 takes Home."""
    pawns = 0
    for part in range(parts_in(move) if kind_of(move) == SPLIT else 0):
        pawns += board[part_pawn(move, part)] + part_count(move, part) >= HOME
    return pawns


def pawns_on_circles(rules: Options, board: Board, colour: int) -> int:
    """Tip 3: the side's pawns on the circle of an opponent who has a pawn to start."""
    count = 0
    for other in range(COLOURS):
        if not same_side(rules, colour, other) and pawn_in_start(board, other) != NOBODY:
            for index in range(side_size(rules)):
                pawn = side_pawn(colour, index)
                count += is_exposed(board, pawn) & (step_at(board, first_pawn(other), pawn) == CIRCLE)
    return count


def has_reserve(rules: Options, board: Board, colour: int) -> bool:
    """Tip 4: the side could play a Sorry! card."""
    partners = pawn_in_start(board, partner_of(colour)) if rules.teams else NOBODY
    return (pawn_in_start(board, colour) != NOBODY) | (partners != NOBODY)


def cards_that_count(rules: Options, step: int, to: int) -> int:
    """How many cards of the deck take a pawn from `step` to `to` by a plain count."""
    distance = to - step
    cards = copies(rules, distance) if 0 < distance < SORRY and forward_count(rules, distance) else 0
    for card in (BACK_CARD, BACK_ONE_CARD):
        cards += (to == counted(step, -back_count(card))) * copies(rules, card)
    return cards


def squares_at_risk(rules: Options, board: Board, colour: int) -> int:
    """Tip 5: each of the side's pawns' progress, once for every card with which an opponent would hit it."""
    risk = 0
    for other in range(PAWNS):
        if is_exposed(board, other) and not same_side(rules, colour, colour_of(other)):
            for index in range(side_size(rules)):
                pawn = side_pawn(colour, index)
                if is_exposed(board, pawn):
                    cards = cards_that_count(rules, board[other], step_at(board, other, pawn))
                    risk += cards * progress(board[pawn])
    return risk


def victim_of(rules: Options, board: Board, move: int) -> int:
    """Tip 6: the opposing pawn that an 11 swaps or a Sorry! card takes, or NOBODY."""
    victim = NOBODY
    if kind_of(move) == SWAP:
        victim = other_of(move)
    elif kind_of(move) == LAND and bumps_from_start(card_of(move)) and board[pawn_of(move)] == START:
        for other in range(PAWNS):
            if on_track(board[other]) and step_at(board, pawn_of(move), other) == to_of(move):
                victim = other
    return NOBODY if same_side(rules, board[TURN], colour_of(victim)) else victim


def is_leaders_best(rules: Options, board: Board, victim: int) -> bool:
    """Tip 6: this pawn's colour leads the opponents, and has no pawn in reach that is nearer Home."""
    colour, best = colour_of(victim), True
    for other in range(COLOURS):
        if is_seated(board, other) and not same_side(rules, board[TURN], other):
            best &= colour_progress(rules, board, other) <= colour_progress(rules, board, colour)
    for pawn in range(first_pawn(colour), first_pawn(colour + 1)):
        best &= not is_exposed(board, pawn) or board[pawn] <= board[victim]
    return best


def setback(board: Board, after: Board, pawn: int) -> int:
    """Tip 6: the progress that a victim loses."""
    return progress(board[pawn]) - progress(after[pawn])
