"""The search of a points game, in which the mover's hand is known and the others are not.

It tries the mover's next turn and the next opponents' turns, each as if it came at once. That leaves out
much, but it does so alike for every move of a turn. So it tells the moves apart, and cannot give a chance.
"""

from typing import Final

from sorry.bots.expert.judging import best_at_a_glance, judge, try_move
from sorry.bots.expert.knowledge import last_card_of, total_of
from sorry.bots.expert.network import Network
from sorry.bots.greedy import lead
from sorry.core.board import COLOURS, JUMPED, TURN, Board, same_side
from sorry.core.cards import CARD_LIMIT
from sorry.core.dealing import DISCARDED
from sorry.core.legal import moves_with_card, moves_with_hand
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of
from sorry.core.turn import next_colour

# How many tenths of what a turn's search finds are borne out in play: the mover's, and the next two players'.
TRUST: Final = (2, 6, 4)
READY: Final = 3  # Of five cards, about so many are ones that their holder would spend now.
FEW: Final = 5
WHOLE: Final = 1 << 20
REPLIES: Final = CARD_LIMIT * COLOURS


def likely_replies(rules: Options, board: Board, card: int, moves: Cells) -> int:
    """The card's moves or, if they are many, only the one that leaves the greatest lead."""
    count, greatest = moves_with_card(rules, board, card, False, moves), 0
    if count <= FEW:
        return count
    for index in range(count):
        after = copy_of(board)
        try_move(rules, after, moves[index])
        ahead = lead(rules, after, board[TURN])
        if index == 0 or ahead > greatest:
            moves[0], greatest = moves[index], ahead
    return 1


def expect_reply(
    rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, network: Network, chances: Cells
) -> int:
    """The chances if the colour to play uses the best card that it may hold. Returns the work done."""
    moves, each, replies = blank(MAX_MOVES), blank(COLOURS), blank(REPLIES)
    player, total, work = board[TURN], total_of(unseen), 0
    for card in range(1, CARD_LIMIT):
        at = card * COLOURS
        replies[at + player] = -1
        for index in range(likely_replies(rules, board, card, moves) if unseen[card] else 0):
            after = copy_of(board)
            try_move(rules, after, moves[index])
            judge(rules, after, viewer, hand, unseen, network, each)
            work += 1
            if each[player] > replies[at + player]:
                for colour in range(COLOURS):
                    replies[at + colour] = each[colour]
    for colour in range(COLOURS):
        chances[colour] = 0
    # After a discard, only the card that was drawn for it may have a move.
    ready, left, share = 1 if last_card_of(unseen, player) == DISCARDED else READY, total, WHOLE
    while share:  # The chance that the player holds none of the cards counted so far.
        best = 1
        for card in range(1, CARD_LIMIT):
            best = card if replies[card * COLOURS + player] > replies[best * COLOURS + player] else best
        left, rest = left - unseen[best], WHOLE
        for drawn in range(ready):
            rest = rest * max(left - drawn, 0) // (total - drawn)
        for colour in range(COLOURS):
            chances[colour] += replies[best * COLOURS + colour] * (share - rest) // WHOLE
        replies[best * COLOURS + player], share = -1, rest
    return work


def plan(
    rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, network: Network, surprise: Cells
) -> int:
    """How much better each colour's chance looks after the search than at a glance. Returns the work done."""
    board, moves, before, after = copy_of(board), blank(MAX_MOVES), blank(COLOURS), blank(COLOURS)
    board[TURN], board[JUMPED], work = viewer, 0, 0
    for colour in range(COLOURS):
        surprise[colour] = 0
    for trust in TRUST:
        judge(rules, board, viewer, hand, unseen, network, before)
        if board[TURN] == viewer:
            count = moves_with_hand(rules, board, hand, False, moves)
            best_at_a_glance(rules, board, moves, count, hand, unseen, network, after)
        else:
            count = expect_reply(rules, board, viewer, hand, unseen, network, after)
        for colour in range(COLOURS):
            surprise[colour] += trust * (after[colour] - before[colour]) // 10
        board[TURN], work = next_colour(board, board[TURN]), work + count + 1
        if same_side(rules, board[TURN], viewer):
            break
    return work
