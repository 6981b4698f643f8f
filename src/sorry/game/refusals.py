"""Which rule forbids a move that is not among the legal ones. It explains; it never decides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sorry.core import board as core
from sorry.core import landing, tokens
from sorry.core.board import Board
from sorry.core.cards import SORRY, count_of, starting_step, starts_a_pawn
from sorry.core.options import Options
from sorry.game.errors import listed
from sorry.game.names import (
    CARD_NAMES,
    CARD_NUMBERS,
    COLOURS,
    PLACES,
    STEPS,
    Pawn,
    a_card,
    card_in_words,
    place_in_words,
)
from sorry.game.notation import Mention, Request
from sorry.game.position_text import find_pawn
from sorry.game.reasons import IS_FROZEN, IS_HOME, NOT_YOURS, in_the_way, needs_a_starter

if TYPE_CHECKING:
    from sorry.game.position import Position


class _BrokenRuleError(Exception):
    pass


def _require(holds: object, rule: str | None) -> None:
    if not holds:
        raise _BrokenRuleError(rule)


def why_illegal(position: Position, request: Request) -> str:
    try:
        _check(position, request)
    except _BrokenRuleError as broken:
        return str(broken)
    return "the card does not allow it"


def why_no_jump(position: Position) -> str:
    rules, board = position._options, list(position._board)
    pawn = board[core.FIRE]
    if pawn == core.NOBODY or not core.same_side(rules, board[core.TURN], core.colour_of(pawn)):
        return "only a pawn of your side that has Fire can jump"
    if position.card or board[core.JUMPED]:
        return "the Fire pawn jumps only once, before the card is drawn or chosen"
    obstacles = landing.obstacles(board, pawn, tokens.next_corner(board[pawn]))
    if board[pawn] >= tokens.LAST_CORNER:
        return "there is no jump from the Safety Zone, or past the pawn's own entry"
    return in_the_way(board, pawn, obstacles) or ""


def _check(position: Position, request: Request) -> None:
    rules, board = position._options, list(position._board)
    _require(position.turn, "the game is over")
    if request.kind == "jump":
        _require(False, why_no_jump(position))
    if request.kind == "draw":
        _require(not rules.points, "in a points game you play from your hand, and the next card is dealt")
        _require(False, f"the {card_in_words(position.card or '')} that was drawn must be played first")
    _require(request.kind != "discard" or rules.points, "only a points game has discards")
    card = _held_card(position, request)
    if request.kind == "discard":
        _require(False, "you may discard only when no card in your hand has a move")
    if not (request.parts or request.swap or request.token):
        _require(not rules.points, "no card is played as a pass: discard when no card has a move")
    _move_token(rules, board, card, request)
    fire = board[core.FIRE]
    if request.swap:
        _check_swap(rules, board, card, *request.swap)
    else:
        _require(request.parts, "a player who can move must")
        _move_pawns(rules, board, card, request.parts)
    if request.escort:
        _require(board[fire] == core.HOME, "a pawn is escorted only when the Fire pawn has just reached Home")
        _require(False, "the escorted pawn must be of the Fire pawn's colour, out of Start, and not frozen")


def _held_card(position: Position, request: Request) -> int:
    if position.rules.points:
        _require(position.hand, "the position has no hand= to play from")
        _require(
            request.card in position.hand, f"there is no {card_in_words(request.card or '')} in your hand"
        )
        return CARD_NUMBERS[request.card or ""]
    _require(position.card, "draw a card first")
    _require(request.card in (None, position.card), f"the card drawn is {a_card(position.card or '')}")
    return position._card


def _pawn(board: Board, mention: Mention) -> int:
    """The pawn mentioned: the player's own if there is a choice, then the partner's."""
    turn = board[core.TURN]
    colours = [mention.colour] if mention.colour else [COLOURS[turn ^ offset] for offset in (0, 2, 1, 3)]
    pawn = next(
        (n for colour in colours if (n := find_pawn(board, Pawn(colour, mention.place))) != core.NOBODY),
        core.NOBODY,
    )
    _require(pawn != core.NOBODY, f"there is no such pawn at {place_in_words(mention.place)}")
    return pawn


def _own_pawn(rules: Options, board: Board, mention: Mention) -> int:
    pawn = _pawn(board, mention)
    mine = core.same_side(rules, board[core.TURN], core.colour_of(pawn))
    absent = f"you have no pawn at {place_in_words(mention.place)}"
    _require(mine, NOT_YOURS if mention.colour or mention.place.isdigit() else absent)
    _require(board[pawn] != core.HOME, IS_HOME)
    _require(pawn != board[core.ICE], IS_FROZEN)
    return pawn


def _move_token(rules: Options, board: Board, card: int, request: Request) -> None:
    _require(rules.tokens or not request.token, "these rules have no Fire and Ice")
    _require(request.token != "ice" or card == tokens.ICE_CARD, "only a 1 moves Ice")
    _require(request.token != "fire" or card == tokens.FIRE_CARD, "only a 2 moves Fire")
    if rules.tokens and card == tokens.ICE_CARD:
        targets = [pawn for pawn in range(core.PAWNS) if tokens.may_take_ice(rules, board, pawn)]
        pawn = _pawn(board, request.token_pawn) if request.token_pawn else core.NOBODY
        if not request.token and len(targets) == 1:
            pawn = targets[0]
        rule = "a 1 must move Ice to an opposing pawn on the track, other than the one that has it"
        _require(pawn in (targets or [core.NOBODY]), rule)
        tokens.move_token(board, card, pawn)
    elif request.token_pawn:
        _require(not tokens.fire_is_frozen(board), "Fire cannot be taken off a frozen pawn")
        pawn = _own_pawn(rules, board, request.token_pawn)
        _require(pawn != board[core.FIRE], "that pawn has Fire already, so leave out 'fire'")
        _require(tokens.may_take_fire(rules, board, pawn), "Fire cannot go on a pawn in Start")
        tokens.move_token(board, card, pawn)


def _check_swap(rules: Options, board: Board, card: int, first: Mention, second: Mention) -> None:
    _require(card == 11, "only an 11 swaps")
    pawn, other = _own_pawn(rules, board, first), _pawn(board, second)
    _require(
        core.on_track(board[pawn]) and core.on_track(board[other]), "a swap needs both pawns on the track"
    )
    _require(core.colour_of(pawn) != core.colour_of(other), "a swap is with a pawn of another colour")
    _require(other != board[core.ICE], "a frozen pawn cannot be swapped")


def _move_pawns(rules: Options, board: Board, card: int, parts: list[tuple[Mention, str]]) -> None:
    split = len(parts) > 1
    _require(card == 7 or not split, "only a 7 may be split")
    _require(len(parts) <= 2, "a 7 is split between two pawns, not more")
    moved, total = core.NOBODY, 0
    for mention, place in parts:
        pawn = _own_pawn(rules, board, mention)
        step, to = board[pawn], STEPS[core.colour_of(pawn)][place]
        if split:
            _require(pawn != moved, "a split needs two different pawns")
            _require(step != core.START, "part of a 7 never starts a pawn")
            moved, total = pawn, total + to - step
            _require(1 <= to - step <= 6, "each part of a split goes forward 1 to 6")
        elif step == core.START:
            _check_start(rules, board, card, pawn, to)
        else:
            _check_count(rules, board, card, pawn, to)
        obstacles = landing.landing_obstacles(board, pawn, to)
        _require(not obstacles, in_the_way(board, pawn, obstacles))
        landing.land(rules, board, pawn, to)
    _require(total == 7 or not split, f"the parts of a split must add up to 7, not {total}")


def _check_start(rules: Options, board: Board, card: int, pawn: int, to: int) -> None:
    if card == SORRY:
        others = (other for other in range(core.PAWNS) if core.on_track(board[other]))
        taken = to in (core.step_at(board, pawn, other) for other in others)
        _require(taken, "a Sorry! card lands only on a track square that holds a pawn of another colour")
        return
    _require(starts_a_pawn(rules, card), needs_a_starter(rules))
    place = PLACES[core.colour_of(pawn)][starting_step(rules, card)]
    _require(to == starting_step(rules, card), f"this card starts a pawn on {place_in_words(place)}")


def _check_count(rules: Options, board: Board, card: int, pawn: int, to: int) -> None:
    counts = [count_of(rules, card), -1] if card == 10 else [count_of(rules, card)]
    _require(counts[0], "a Sorry! card moves only a pawn in Start")
    reached = {count: landing.counted(board[pawn], count) for count in counts}
    if to in reached.values():
        return
    overshoots = reached[counts[0]] > core.HOME and to > board[pawn]
    _require(not overshoots, in_the_way(board, pawn, landing.PAST_HOME))
    places = PLACES[core.colour_of(pawn)]
    options = [
        f"{'forward' if count > 0 else 'back'} {abs(count)} to {place_in_words(places[step])}"
        for count, step in reached.items()
        if step <= core.HOME
    ]
    _require(options, in_the_way(board, pawn, landing.PAST_HOME))
    _require(False, f"{a_card(CARD_NAMES[card])} moves that pawn {listed(options, 'or')}")
