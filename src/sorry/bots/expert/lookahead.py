"""Rating moves by what the next card can bring, over every card not yet seen."""

from typing import Final

from sorry.bots.expert.features import total_of
from sorry.bots.expert.judging import best_at_a_glance, judge, judge_move, try_move, without
from sorry.bots.expert.network import CERTAIN, Network
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, Board
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD, copies
from sorry.core.dealing import Deck, copy_hand, count_unseen
from sorry.core.legal import moves_before_drawing, moves_with_card
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.tokens import may_jump

RATED: Final = -1
CANDIDATES: Final = 4
POSITIONS: Final = 700  # No further candidate is begun that would take a decision past about this many.


def expect_card(
    rules: Options, board: Board, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> int:
    """Without hands: the chances if the next player makes the most of each card. Returns the work done."""
    moves, best, left = blank(MAX_MOVES), blank(COLOURS), blank(CARD_LIMIT)
    board, total, work = copy_of(board), total_of(unseen), 0
    if may_jump(rules, board):
        count = moves_before_drawing(rules, board, moves)
        try_move(
            rules, board, moves[best_at_a_glance(rules, board, moves, count, hand, unseen, network, best)]
        )
    for card in range(CARD_LIMIT):
        left[card] = unseen[card] if total else copies(rules, card)
    total = total if total else rules.deck
    for colour in range(COLOURS):
        chances[colour] = 0
    for card in range(CARD_LIMIT):
        if left[card]:
            count = moves_with_card(rules, board, card, False, moves)
            left[card] -= 1
            best_at_a_glance(rules, board, moves, count, hand, left, network, best)
            left[card] += 1
            work += count
            for colour in range(COLOURS):
                chances[colour] += best[colour] * left[card] // total
    return work


def expect_replacement(
    rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> int:
    """With hands: the chances over each card that may fill the viewer's. Returns the work done."""
    full, each, total, work = blank(HAND_SIZE), blank(COLOURS), total_of(unseen), 0
    for colour in range(COLOURS):
        chances[colour] = 0
    for card in range(CARD_LIMIT):
        if unseen[card]:
            for slot in range(HAND_SIZE):
                full[slot] = card if hand[slot] == NO_CARD else hand[slot]
            unseen[card] -= 1
            judge(rules, board, viewer, full, unseen, network, each)
            unseen[card] += 1
            work += 1
            for colour in range(COLOURS):
                chances[colour] += each[colour] * unseen[card] // total
    return work


def look_ahead(
    rules: Options, board: Board, move: int, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> int:
    """The chances after a move and the card that follows it. Returns the work done."""
    after, rest = copy_of(board), blank(HAND_SIZE)
    try_move(rules, after, move)
    without(hand, card_of(move), rest)
    if after[WINNER] != NOBODY:
        judge(rules, after, board[TURN], rest, unseen, network, chances)
        return 1
    if rules.points:
        return expect_replacement(rules, after, board[TURN], rest, unseen, network, chances)
    return expect_card(rules, after, rest, unseen, network, chances)


def rate_moves(
    rules: Options,
    board: Board,
    moves: Cells,
    count: int,
    hand: Cells,
    unseen: Cells,
    network: Network,
    ratings: Cells,
) -> int:
    """Fill `ratings` with the mover's chance after each move, and return the index of the best.

    Every move gets a glance, and the most promising few a look ahead. Their rating is the mean of the two,
    whose errors differ. The rest keep their distance below the last of those.
    """
    mover, chances, glances = board[TURN], blank(COLOURS), blank(MAX_MOVES)
    for index in range(count):
        judge_move(rules, board, moves[index], hand, unseen, network, chances)
        glances[index] = chances[mover]
    chosen, work, correction = -1, count, 0
    for _ in range(min(CANDIDATES, count)):
        top = 0
        for index in range(count):
            top = index if glances[index] > glances[top] else top
        cost = look_ahead(rules, board, moves[top], hand, unseen, network, chances)
        correction = (chances[mover] - glances[top]) // 2
        ratings[top], glances[top] = glances[top] + correction, RATED
        chosen = top if chosen < 0 or ratings[top] > ratings[chosen] else chosen
        work += cost
        if work + cost > POSITIONS:
            break
    for index in range(count):
        if glances[index] != RATED:
            ratings[index] = max(0, min(glances[index] + correction, CERTAIN - 1))
    return chosen


def choose_expert(
    rules: Options, board: Board, deck: Deck, moves: Cells, count: int, network: Network
) -> int:
    """The simulator's way in. Of the deck it reads only what the mover's View has: hand and discards."""
    if count == 1:
        return 0
    hand, unseen, ratings = blank(HAND_SIZE), blank(CARD_LIMIT), blank(MAX_MOVES)
    copy_hand(deck, board[TURN], hand)
    count_unseen(rules, deck, hand, unseen)
    return rate_moves(rules, board, moves, count, hand, unseen, network, ratings)
