"""Playing a position out many times, compiled. Every player is the expert, without its lookahead."""

import numpy as np

import sorry.lab.compile.network  # noqa: F401  (It hands the expert to Numba.)
from sorry.bots.expert.judging import best_at_a_glance
from sorry.bots.expert.network import Network
from sorry.bots.expert.weights import network_for
from sorry.core import dealing
from sorry.core.board import BOARD_SIZE, COLOURS, NOBODY, TURN, WINNER, is_seated, same_side
from sorry.core.cards import CARD_LIMIT, HAND_SIZE
from sorry.core.dealing import DECK_SIZE, copy_hand, count_unseen, hand_cell
from sorry.core.move import MAX_MOVES
from sorry.core.options import Options
from sorry.core.playout import draw, make_move, next_moves
from sorry.core.rng import MASK, RNG_SIZE, seed_rng, stream
from sorry.core.scratch import blank
from sorry.game.game import View
from sorry.game.move import Move, code_of
from sorry.game.names import CARD_NUMBERS
from sorry.game.position import state_of
from sorry.lab.compile.kernels import Kernel, cells
from sorry.lab.simulation.bookkeeping import MOST_MOVES
from sorry.lab.simulation.plan import Integers


def play_out(
    rules: Options,
    origin: Integers,
    known: Integers,
    first: int,
    seed: int,
    start: int,
    won: Integers,
    network: Network,
) -> None:
    """Fill `won` for the games from number `start`, each opened by the move `first`."""
    board, deck, moves, rng = blank(BOARD_SIZE), blank(DECK_SIZE), blank(MAX_MOVES), blank(RNG_SIZE)
    hand, unseen, chances = blank(HAND_SIZE), blank(CARD_LIMIT), blank(COLOURS)
    for game in range(len(won)):
        for cell in range(BOARD_SIZE):
            board[cell] = origin[cell]
        for cell in range(DECK_SIZE):
            deck[cell] = known[cell]
        seed_rng(rng, stream(seed, start + game))
        mover = board[TURN]
        for colour in range(COLOURS):
            if rules.points and colour != mover and is_seated(board, colour):
                for slot in range(HAND_SIZE):
                    deck[hand_cell(colour, slot)] = draw(deck, rng)
        move = first
        for _ in range(MOST_MOVES):
            make_move(rules, board, deck, rng, move)
            if board[WINNER] != NOBODY:
                break
            count, chosen = next_moves(rules, board, deck, rng, moves), 0
            if count > 1:
                copy_hand(deck, board[TURN], hand)
                count_unseen(rules, deck, hand, unseen)
                chosen = best_at_a_glance(rules, board, moves, count, hand, unseen, cells(network), chances)
            move = moves[chosen]
        won[game] = board[WINNER] != NOBODY and same_side(rules, mover, board[WINNER])


roll_out = Kernel(play_out, "the rollouts", 10)


def wins_after(view: View, move: Move, seed: int, start: int, games: int) -> Integers:
    """1 for each game that the mover's side wins. A game's number alone settles its hidden cards."""
    position, won = view.position, np.zeros(games, np.int64)
    board, deck = np.array(state_of(position).board, np.int64), np.array(_deck_of(view), np.int64)
    network = network_for(state_of(position).options, len(position.colours))
    roll_out(state_of(position).options, board, deck, code_of(move), seed & MASK, start, won, network)
    return won


def _deck_of(view: View) -> dealing.Deck:
    """The discards and the mover's cards in their places, and every unseen card in the pile."""
    position, deck = view.position, blank(DECK_SIZE)
    dealing.gather(state_of(position).options, deck)

    def take(card: str) -> int:
        return dealing.take_card(deck, CARD_NUMBERS[card])

    for card in view.discards:
        dealing.discard(deck, take(card))
    for slot, card in enumerate([position.card] if position.card else view.hand):
        deck[hand_cell(state_of(position).cells[TURN], slot)] = take(card)
    return deck
