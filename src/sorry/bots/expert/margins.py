"""What a game's result would be worth in a match, by how many pawns each loser gets Home."""

from typing import Final

from sorry.bots.expert.features import describe
from sorry.bots.expert.inputs import LOSER_AT, MAX_INPUTS, UNIT, WINNER_AT, add
from sorry.bots.expert.judging import try_move, without
from sorry.bots.expert.network import CERTAIN, Network, forward
from sorry.core.board import COLOURS, NOBODY, TURN, WINNER, Board, is_seated, pawns_home, same_side
from sorry.core.cards import HAND_SIZE
from sorry.core.move import MAX_MOVES, card_of
from sorry.core.options import Options
from sorry.core.scratch import Cells, blank, copy_of

MOST_HOME: Final = 3  # It also stands for 4, which a losing partner can have.
EVERY_COUNT: Final = (1 << MOST_HOME + 1) - 1
RESULTS: Final = 1 << 2 * COLOURS  # For each winner. A result has two bits for each colour's pawns Home.
TRUST: Final = 4  # Tenths of the difference between two moves' margins. The rest is the network's own error.
ODDS: Final = COLOURS * COLOURS * (MOST_HOME + 1)


def add_question(rules: Options, viewer: int, winner: int, loser: int, inputs: Cells, n: int) -> int:
    """In teams the loser says who wins, and the lack of a winner says that there are teams."""
    n = add(inputs, n, WINNER_AT + ((winner - viewer) & 3), UNIT * (not rules.teams))
    return add(inputs, n, LOSER_AT + ((loser - viewer) & 3), UNIT)


def leads_a_side(rules: Options, board: Board, colour: int) -> bool:
    return is_seated(board, colour) and (colour < 2 or not rules.teams)


def fill_odds(
    rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, margins: Network, odds: Cells
) -> None:
    """For each winner and each colour, the chance of each number of pawns Home. A winner's count as none."""
    inputs, each = blank(MAX_INPUTS), blank(COLOURS)
    count = describe(rules, board, viewer, hand, unseen, inputs)
    for colour in range(COLOURS):
        is_open = is_seated(board, colour) and board[WINNER] == NOBODY
        least = min(pawns_home(board, colour), MOST_HOME)
        most = min(rules.pawns - (not rules.teams), MOST_HOME)
        for winner in range(COLOURS):
            loses = not same_side(rules, colour, winner)
            for home in range(MOST_HOME + 1):
                each[home] = CERTAIN * (home == least * loses)
            if is_open and loses and least < most and leads_a_side(rules, board, winner):
                asked = add_question(rules, viewer, winner, colour, inputs, count)
                forward(margins, inputs, asked, (2 << most) - (1 << least), each)
            for home in range(MOST_HOME + 1):
                odds[(winner * COLOURS + colour) * 4 + home] = each[home]


def expected_worth(rules: Options, board: Board, odds: Cells, winner: int, worths: Cells) -> int:
    """The mean worth of the winner's results, as if each loser's pawns Home were a matter of its own."""
    at, total = winner * COLOURS * 4, 0
    for first in range(16 * leads_a_side(rules, board, winner)):
        share = odds[at + (first & 3)] * odds[at + 4 + (first >> 2)] // CERTAIN
        for second in range(16 * (share > 0)):
            both = share * (odds[at + 8 + (second & 3)] * odds[at + 12 + (second >> 2)] // CERTAIN) // CERTAIN
            total += both * worths[winner * RESULTS + first + 16 * second]
    return total // CERTAIN


def stake_on_the_match(
    rules: Options,
    board: Board,
    moves: Cells,
    count: int,
    hand: Cells,
    unseen: Cells,
    margins: Network,
    worths: Cells,
    stakes: Cells,
) -> None:
    """For each move, what each colour's winning would then be worth. A team's is its first colour's."""
    odds, rest, is_over = blank(ODDS), blank(HAND_SIZE), blank(MAX_MOVES)
    for index in range(count):
        after = copy_of(board)
        try_move(rules, after, moves[index])
        without(hand, card_of(moves[index]), rest)
        fill_odds(rules, after, board[TURN], rest, unseen, margins, odds)
        for winner in range(COLOURS):
            stakes[index * COLOURS + winner] = expected_worth(rules, board, odds, winner, worths)
        is_over[index] = after[WINNER] != NOBODY
    for winner in range(COLOURS):
        total = 0
        for index in range(count):
            total += stakes[index * COLOURS + winner]
        for index in range(count):
            at = index * COLOURS + winner
            stakes[at] += 0 if is_over[index] else (total // count - stakes[at]) * (10 - TRUST) // 10
