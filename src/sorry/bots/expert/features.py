"""What the network is told of a position.

Colours are counted clockwise from the viewer, so one network serves every seat. The chances here are
rough hints for the network, not rulings.
"""

from sorry.bots.expert import inputs as rows
from sorry.bots.expert.hand_features import add_hand, add_last_card
from sorry.bots.expert.inputs import FAR, UNIT, add
from sorry.bots.expert.knowledge import last_card_of, total_of
from sorry.bots.expert.threat_features import (
    BACK_UP,
    COUNTS,
    add_attacks,
    add_dangers,
    fill_reach,
    list_squares,
    starting_cards,
)
from sorry.core import board as core
from sorry.core.board import COLOURS, HOME, NOBODY, PAWNS, START, Board, colour_of, first_pawn
from sorry.core.cards import BACK_CARD, CARD_LIMIT, HAND_SIZE, NO_CARD, SORRY, copies
from sorry.core.dealing import DISCARDED
from sorry.core.landing import is_exposed
from sorry.core.options import SLIDES_OTHERS, SLIDES_OWN, Options
from sorry.core.scratch import Cells, blank


def add_rules(rules: Options, inputs: Cells, n: int) -> int:
    slides = (rules.slides != SLIDES_OTHERS) + (rules.slides == SLIDES_OWN)
    n = add(inputs, n, rows.PAWN_COUNT + rules.pawns - 1, UNIT)
    n = add(inputs, n, rows.START_AND_SLIDES + 3 * rules.start + slides, UNIT)
    return add(inputs, n, rows.SWITCHES + rules.again + 2 * rules.sorry4 + 4 * rules.tokens, UNIT)


def add_unseen(rules: Options, unseen: Cells, chance: Cells, inputs: Cells, n: int) -> int:
    """Also fills `chance` with each card's chance of coming next."""
    total = total_of(unseen)
    share, usual = (UNIT << 10) // max(total, 1), (UNIT << 10) // rules.deck
    chance[NO_CARD] = 0
    for card in range(1, CARD_LIMIT):
        fresh = copies(rules, card) * usual >> 10
        chance[card] = unseen[card] * share >> 10 if total else fresh
        n = add(inputs, n, rows.UNSEEN + card, 4 * (min(chance[card], UNIT // 2) - fresh))
    return add(inputs, n, rows.PILE + min(total + 3 >> 2, 11), UNIT)


def add_colour(
    rules: Options, board: Board, colour: int, seat: int, chance: Cells, starters: int, inputs: Cells, n: int
) -> int:
    waiting = home = progress = leader = to_home = to_back_up = to_start = 0
    for pawn in range(first_pawn(colour), first_pawn(colour) + 4):
        step = board[pawn]
        n = add(inputs, n, rows.PLACE + seat * HOME + min(step, HOME - 1), UNIT * core.is_out(step))
        waiting += step == START
        home += step == HOME
        progress += step * (step <= HOME)
        leader = max(leader, step * is_exposed(board, pawn))
        left = max(min(HOME - step, SORRY), NO_CARD)
        to_home += chance[left] * ((left != BACK_CARD) & (left != SORRY))
        to_back_up += chance[BACK_CARD] * ((step > START) & (step <= BACK_UP))
    for card, _, _ in COUNTS:
        to_start += chance[card] * (starters >> card & 1)
    outlook = rows.OUTLOOK + seat * 6
    n = add(inputs, n, rows.WAITING + seat * 25 + waiting * 5 + home, UNIT)
    n = add(inputs, n, outlook, (progress - rules.pawns * HOME // 2) * UNIT >> 6)
    n = add(inputs, n, outlook + 1, leader * UNIT >> 6)
    n = add(inputs, n, outlook + 2, 4 * to_home)
    n = add(inputs, n, outlook + 3, 4 * to_back_up)
    n = add(inputs, n, outlook + 4, 2 * to_start * (waiting > 0))
    return add(inputs, n, outlook + 5, 4 * chance[SORRY] * (waiting > 0))


def add_inexact(board: Board, colour: int, seat: int, chance: Cells, inputs: Cells, n: int) -> int:
    """With `exact:no`: how far each pawn has to go, and the chance of a card that is too large for it."""
    first, too_large = rows.INEXACT + seat * (FAR + 1), 0
    for index in range(4):
        left = HOME - board[first_pawn(colour) + index]
        if left > 0:
            n = add(inputs, n, first + min(left, FAR), UNIT)
            for card in range(left + 1, SORRY):
                too_large += chance[card] * (card != BACK_CARD)
    return add(inputs, n, first, too_large)


def last_pawn(rules: Options, board: Board, colour: int) -> int:
    """The colour's only pawn that is not Home, or NOBODY."""
    found = NOBODY
    if core.pawns_home(board, colour) == rules.pawns - 1:
        for index in range(4):
            found = first_pawn(colour) + index if board[first_pawn(colour) + index] < HOME else found
    return found


def add_last_pawn(
    rules: Options, board: Board, pawn: int, seat: int, chance: Cells, inputs: Cells, n: int
) -> int:
    """A place is worth something else to a last pawn, which must use every card."""
    left, own = min(HOME - board[pawn], SORRY), last_pawn(rules, board, (colour_of(pawn) - seat) & 3)
    n = add(inputs, n, rows.LAST_PAWN + seat * HOME + board[pawn], UNIT)
    n = add(inputs, n, rows.LAST_STEP + seat, 4 * chance[left] * ((left != BACK_CARD) & (left != SORRY)))
    if seat and core.on_track(board[own]) and core.on_track(board[pawn]):
        n = add(inputs, n, rows.APART + (core.step_at(board, own, pawn) - board[own]) % core.TRACK, UNIT)
    return n


def describe(rules: Options, board: Board, viewer: int, hand: Cells, unseen: Cells, inputs: Cells) -> int:
    """Fill `inputs` for a viewer who holds `hand` and has not seen `unseen`, and return how many."""
    chance, own_chance, held = blank(CARD_LIMIT), blank(CARD_LIMIT), 0
    n = add_rules(rules, inputs, 0)
    n = add_unseen(rules, unseen, chance, inputs, n)
    n = add(inputs, n, rows.TO_PLAY + 2 * ((board[core.TURN] - viewer) & 3) + board[core.JUMPED], UNIT)
    if rules.points:
        for card in range(CARD_LIMIT):
            own_chance[card] = chance[card] >> 2
        for slot in range(HAND_SIZE):
            own_chance[hand[slot]] = UNIT // 4 * (hand[slot] != NO_CARD)
            held += hand[slot] != NO_CARD
        if held:
            n = add_hand(rules, board, viewer, hand, chance, inputs, n)
    pawns, squares, reach, starters = blank(PAWNS), blank(PAWNS), blank(CARD_LIMIT), starting_cards(rules)
    exposed = list_squares(board, pawns, squares), pawns, squares
    for seat in range(COLOURS):
        colour = (viewer + seat) & 3
        if core.is_seated(board, colour):
            cards = own_chance if rules.points and seat == 0 else chance
            did = 0 if held and seat == 0 else last_card_of(unseen, colour)
            n = add_colour(rules, board, colour, seat, cards, starters, inputs, n)
            every = fill_reach(rules, board, colour, starters, reach)
            n = add_dangers(board, colour, seat, cards, did == DISCARDED, exposed, every, reach, inputs, n)
            pawn = last_pawn(rules, board, colour)
            if pawn != NOBODY:
                n = add_last_pawn(rules, board, pawn, seat, cards, inputs, n)
            if not rules.exact:
                n = add_inexact(board, colour, seat, cards, inputs, n)
            if rules.points:
                n = add_attacks(rules, board, colour, seat, cards, did == DISCARDED, exposed, inputs, n)
                n = add_last_card(rules, board, colour, seat, did, inputs, n)
    for token in range(2):
        pawn = board[core.FIRE + token]
        if pawn != NOBODY:
            group = token * COLOURS + ((colour_of(pawn) - viewer) & 3)
            n = add(inputs, n, rows.TOKEN + group * 14 + (board[pawn] + 2) // 5, UNIT)
    return n
