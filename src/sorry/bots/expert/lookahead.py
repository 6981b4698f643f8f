"""Rating moves by what the next card can bring, over every card not yet seen."""

from typing import Final

from sorry.bots.expert.judging import best_at_a_glance, judge, judge_move, try_move, without
from sorry.bots.expert.knowledge import read_table, total_of
from sorry.bots.expert.margins import leads_a_side
from sorry.bots.expert.network import CERTAIN, Network
from sorry.bots.expert.planning import plan
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, Board
from sorry.core.cards import CARD_LIMIT, HAND_SIZE, NO_CARD, copies
from sorry.core.dealing import Deck, copy_hand
from sorry.core.legal import moves_before_drawing, moves_with_card
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.tokens import may_jump

RATED: Final = -1
MAX_STAKES: Final = MAX_MOVES * COLOURS
CANDIDATES: Final = 4
# A look ahead seldom makes up for a glance that is further behind than this.
NEAR: Final = CERTAIN // 160
NEAR_IF_HARD: Final = CERTAIN // 64  # With hands or tokens, which a glance sees less well.
POSITIONS: Final = 700  # No further candidate is begun that would take a decision past about this many.
POSITIONS_WITH_HANDS: Final = 280  # But two are always compared.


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
    for card in range(1, CARD_LIMIT):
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
    rules: Options,
    after: Board,
    mover: int,
    hand: Cells,
    unseen: Cells,
    network: Network,
    chances: Cells,
    surprise: Cells,
) -> int:
    """The chances over the card that follows a move, and the surprise in its plan. Returns the work done."""
    if rules.points:
        work = plan(rules, after, mover, hand, unseen, network, surprise)
        return work + expect_replacement(rules, after, mover, hand, unseen, network, chances)
    for colour in range(COLOURS):
        surprise[colour] = 0
    return expect_card(rules, after, hand, unseen, network, chances)


def worth_of(chances: Cells, stakes: Cells, at: int) -> int:
    worth = 0
    for colour in range(COLOURS):
        worth += chances[colour] * stakes[at + colour]
    return worth // CERTAIN


def stake_on_winning(mover: int, count: int, stakes: Cells) -> None:
    for cell in range(count * COLOURS):
        stakes[cell] = CERTAIN * (cell & 3 == mover)


def count_near(rules: Options, board: Board, glances: Cells, count: int, stakes: Cells, chosen: int) -> int:
    """How many moves a look ahead might put first. It changes less when little is at stake or in doubt."""
    best, most, least, near = glances[chosen], 0, CERTAIN, 0
    for colour in range(COLOURS):
        stake = stakes[chosen * COLOURS + colour]
        most, least = max(most, stake), min(least, stake) if leads_a_side(rules, board, colour) else least
    reach = (NEAR_IF_HARD if rules.points | rules.tokens else NEAR) * (most - least) // CERTAIN
    reach = min(reach, best >> 3, CERTAIN - best >> 3)
    for index in range(count):
        near += best - glances[index] <= reach
    return near


def rate_moves(
    rules: Options,
    board: Board,
    moves: Cells,
    count: int,
    hand: Cells,
    unseen: Cells,
    network: Network,
    stakes: Cells,
    only_to_choose: bool,
    ratings: Cells,
) -> int:
    """Fill `ratings` with each move's worth to the mover, and return the index of the best.

    `stakes` has, for each move, what each colour's winning would then be worth. Every move gets a glance,
    and the most promising few a look ahead. Their rating is the mean of the two, whose errors differ, plus
    the surprise in their plan beyond that in the first one's. The rest keep their distance below the first.
    The best of several surprises is too hopeful, so all are then lowered until it is back at the best mean.
    """
    chances, surprise, rest, glances = blank(COLOURS), blank(COLOURS), blank(HAND_SIZE), blank(MAX_MOVES)
    chosen = 0
    for index in range(count):
        judge_move(rules, board, moves[index], hand, unseen, network, chances)
        glances[index] = worth_of(chances, stakes, index * COLOURS)
        chosen = index if glances[index] > glances[chosen] else chosen
    candidates = count_near(rules, board, glances, count, stakes, chosen) if only_to_choose else count
    work, correction, usual, level, is_first = count, 0, 0, 0, True
    for done in range(0 if only_to_choose and candidates == 1 else min(CANDIDATES, candidates)):
        top, after, cost, planned = 0, copy_of(board), 0, 0
        for index in range(count):
            top = index if glances[index] > glances[top] else top
        try_move(rules, after, moves[top])
        ratings[top], glances[top] = glances[top], RATED
        if after[WINNER] == NOBODY:
            without(hand, card_of(moves[top]), rest)
            cost = look_ahead(rules, after, board[TURN], rest, unseen, network, chances, surprise)
            change = (worth_of(chances, stakes, top * COLOURS) - ratings[top]) // 2
            found = worth_of(surprise, stakes, top * COLOURS)
            if is_first:
                correction, usual, is_first = change, found, False
            ratings[top] = uncertain(ratings[top] + change)
            planned = uncertain(ratings[top] + found - usual) - ratings[top]
        level, ratings[top] = max(level, ratings[top]), ratings[top] + planned
        chosen = top if ratings[top] > ratings[chosen] else chosen
        work += cost
        if (done > 0 and work + cost > POSITIONS_WITH_HANDS) if rules.points else work + cost > POSITIONS:
            break
    hoped = ratings[chosen] - level if glances[chosen] == RATED else 0
    for index in range(count):
        rating = ratings[index] if glances[index] == RATED else uncertain(glances[index] + correction)
        ratings[index] = max(0, rating - hoped)
    return chosen


def uncertain(rating: int) -> int:
    return max(0, min(rating, CERTAIN - 1))


def choose_expert(
    rules: Options, board: Board, deck: Deck, moves: Cells, count: int, network: Network
) -> int:
    """The simulator's way in. Of the deck it reads only what the mover's View has: hand and discards."""
    if count == 1:
        return 0
    hand, unseen, ratings = blank(HAND_SIZE), blank(CARD_LIMIT), blank(MAX_MOVES)
    copy_hand(deck, board[TURN], hand)
    read_table(rules, deck, hand, unseen)
    stakes = blank(MAX_STAKES)
    stake_on_winning(board[TURN], count, stakes)
    return rate_moves(rules, board, moves, count, hand, unseen, network, stakes, True, ratings)
