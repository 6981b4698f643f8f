"""Which rule forbids a move that is not among the legal ones. It explains; it never decides."""

from sorry.core import board as core
from sorry.core import landing, tokens
from sorry.core.board import Board
from sorry.core.cards import (
    back_count,
    bumps_from_start,
    forward_count,
    most_parts,
    moves_fire,
    moves_ice,
    splits,
    starting_step,
    starts_a_pawn,
    swaps,
)
from sorry.core.move import NO_PARTS, with_part
from sorry.core.options import Options
from sorry.core.splits import SEVEN
from sorry.game import splitting
from sorry.game.explain.blocked import (
    IS_FROZEN,
    IS_HOME,
    ONLY_FROM_START,
    all_of,
    counts_of,
    in_the_way,
    needs_a_starter,
    why_pawn_stays,
)
from sorry.game.explain.steps import tell
from sorry.game.formats.notation import Mention, Outline, TypedMove, write_move
from sorry.game.names import (
    CARD_NAMES,
    CARD_NUMBERS,
    COLOURS,
    PLACES,
    STEPS,
    Pawn,
    card_words,
    find_pawn,
    place_words,
)
from sorry.game.position_state import PositionState
from sorry.words.message import Message

_NOT_THIS_CARD = Message("illegal-for-this-card")


class _BrokenRuleError(Exception):
    def __init__(self, rule: Message | None) -> None:
        self.rule = rule


def _require(holds: object, rule: Message | None) -> None:
    if not holds:
        raise _BrokenRuleError(rule)


def why_illegal(state: PositionState, typed: TypedMove) -> Message:
    try:
        _check(state, typed)
    except _BrokenRuleError as broken:
        return broken.rule or _NOT_THIS_CARD
    return _NOT_THIS_CARD


def _why_no_jump(state: PositionState) -> Message:
    rules, board = state.options, state.board
    pawn = board[core.FIRE]
    if pawn == core.NOBODY or not core.same_side(rules, board[core.TURN], core.colour_of(pawn)):
        return Message("illegal-jump-without-fire")
    if state.card or board[core.JUMPED]:
        return Message("illegal-second-jump")
    obstacles = landing.obstacles(rules, board, pawn, tokens.next_corner(board[pawn]))
    if board[pawn] >= tokens.LAST_CORNER:
        return Message("illegal-jump-past-entry")
    return in_the_way(board, pawn, obstacles) or _NOT_THIS_CARD


def _check(state: PositionState, typed: TypedMove) -> None:
    rules, board = state.options, state.board
    _require(state.turn, Message("blocked-game-over"))
    if typed.kind == "jump":
        _require(False, _why_no_jump(state))
    if typed.kind == "draw":
        _require(not rules.points, Message("illegal-draw-with-hand"))
        _require(False, Message("illegal-draw-again", card=card_words(CARD_NAMES[state.card])))
    _require(typed.kind != "discard" or rules.points, Message("illegal-discard-without-hand"))
    card = _held_card(state, typed)
    if typed.kind == "discard":
        _require(False, Message("illegal-discard"))
    if not (typed.parts or typed.outline or typed.token) and typed.swap is None:
        _require(not rules.points, Message("illegal-pass-with-hand"))
    _move_token(rules, board, card, typed)
    fire = board[core.FIRE]
    if typed.swap is not None:
        _check_swap(rules, board, card, typed.swap)
    elif typed.outline:
        _check_outline(rules, board, card, typed.outline)
    else:
        _require(typed.parts, Message("illegal-pass"))
        _move_pawns(rules, board, card, typed.parts)
    if typed.escort:
        _require(board[fire] == core.HOME, Message("illegal-escort-too-soon"))
        _require(False, Message("illegal-escort"))


def _held_card(state: PositionState, typed: TypedMove) -> int:
    if state.rules.points:
        _require(state.hand, Message("illegal-no-hand"))
        if typed.card is None:
            idle = typed.kind == "discard" or not (typed.parts or typed.outline or typed.swap)
            _require(not idle, Message("illegal-discard"))
            _require(False, Message("illegal-for-whole-hand"))
        named = typed.card or ""
        _require(named in state.hand_names, Message("illegal-not-in-hand", card=card_words(named)))
        return CARD_NUMBERS[named]
    _require(state.card, Message("blocked-draw-first"))
    drawn = CARD_NAMES[state.card]
    _require(typed.card in (None, drawn), Message("illegal-other-card", card=card_words(drawn)))
    return state.card


def _pawn(board: Board, mention: Mention) -> int:
    """The pawn mentioned: the player's own if there is a choice, then the partner's."""
    turn = board[core.TURN]
    colours = [mention.colour] if mention.colour else [COLOURS[turn ^ offset] for offset in (0, 2, 1, 3)]
    pawn = next(
        (n for colour in colours if (n := find_pawn(board, Pawn(colour, mention.place))) != core.NOBODY),
        core.NOBODY,
    )
    _require(pawn != core.NOBODY, Message("illegal-no-pawn-there", place=place_words(mention.place)))
    return pawn


def _own_pawn(rules: Options, board: Board, mention: Mention) -> int:
    pawn = _pawn(board, mention)
    mine = core.same_side(rules, board[core.TURN], core.colour_of(pawn))
    absent = Message("illegal-not-your-place", place=place_words(mention.place))
    _require(mine, Message("blocked-not-yours") if mention.colour or mention.place.isdigit() else absent)
    _require(board[pawn] != core.HOME, IS_HOME)
    _require(pawn != board[core.ICE], IS_FROZEN)
    return pawn


def _move_token(rules: Options, board: Board, card: int, typed: TypedMove) -> None:
    _require(rules.tokens or not typed.token, Message("illegal-no-tokens"))
    _require(typed.token != "ice" or moves_ice(rules, card), Message("illegal-ice-card"))
    _require(typed.token != "fire" or moves_fire(rules, card), Message("illegal-fire-card"))
    if moves_ice(rules, card):
        targets = [pawn for pawn in range(core.PAWNS) if tokens.may_take_ice(rules, board, pawn)]
        pawn = _pawn(board, typed.token_pawn) if typed.token_pawn else core.NOBODY
        if not typed.token and len(targets) == 1:
            pawn = targets[0]
        rule = Message("illegal-ice-target")
        _require(pawn in (targets or [core.NOBODY]), rule)
        tokens.move_token(rules, board, card, pawn)
    elif typed.token_pawn:
        _require(not tokens.fire_is_frozen(board), Message("illegal-fire-frozen"))
        pawn = _own_pawn(rules, board, typed.token_pawn)
        _require(pawn != board[core.FIRE], Message("illegal-fire-again"))
        _require(tokens.may_take_fire(rules, board, pawn), Message("illegal-fire-in-start"))
        tokens.move_token(rules, board, card, pawn)


def _check_swap(rules: Options, board: Board, card: int, named: tuple[Mention, ...]) -> None:
    _require(swaps(card), Message("illegal-swap-card"))
    pawns = [_pawn(board, mention) for mention in named if mention.place]
    _require(len(pawns) == 2, Message("illegal-swap"))
    if not core.same_side(rules, board[core.TURN], core.colour_of(pawns[0])):
        named, pawns = named[::-1], pawns[::-1]
    pawn, other = _own_pawn(rules, board, named[0]), pawns[1]
    _require(core.on_track(board[pawn]) and core.on_track(board[other]), Message("illegal-swap-off-track"))
    _require(core.colour_of(pawn) != core.colour_of(other), Message("illegal-swap-own"))
    _require(other != board[core.ICE], Message("illegal-swap-frozen"))


def _check_outline(rules: Options, board: Board, card: int, outline: Outline) -> None:
    named = card_words(CARD_NAMES[card])
    side = [core.side_pawn(board[core.TURN], index) for index in range(core.side_size(rules))]
    pawns = [pawn for pawn in side if board[pawn] < core.HOME]
    if (origin := outline.origin) and origin.place:
        pawns = [_own_pawn(rules, board, origin)]
    elif (place := outline.place or outline.to) and place.place:
        at = [pawn for pawn in pawns if PLACES[core.colour_of(pawn)][board[pawn]] == place.place]
        if bumps_from_start(card) and not at:
            _move_pawns(rules, board, card, [(Mention(None, "start"), place.place)])
        if outline.to and (at or outline != Outline(to=place)):  # Some other move may begin or end there.
            _require(False, _NOT_THIS_CARD)
        if outline.to or not (at or place.place == "start"):
            _require(False, Message("illegal-no-move-there", card=named, place=place_words(place.place)))
        pawns = [_own_pawn(rules, board, place)]
    if outline.victim and outline.victim.place:
        _pawn(board, outline.victim)
    _require(not outline.victim, Message("illegal-no-bump", card=named))
    if not outline.direction and outline.count is None:
        _require(False, all_of(why_pawn_stays(rules, board, pawn, card) for pawn in pawns))
    direction = outline.direction or ("forward" if forward_count(rules, card) else "back")
    count = forward_count(rules, card) if direction == "forward" else -back_count(card)
    _require(count, Message("illegal-direction", card=named, direction=direction))
    if outline.count not in (None, abs(count)):
        _require(not splits(card), Message("illegal-split-notation"))
        _require(
            False,
            Message(
                "illegal-count", card=named, direction=direction, count=abs(count), typed=outline.count or 0
            ),
        )
    out = [pawn for pawn in pawns if core.is_out(board[pawn])]
    _require(out, Message("illegal-from-start"))
    found = (
        in_the_way(board, p, landing.obstacles(rules, board, p, landing.counted(board[p], count)))
        for p in out
    )
    reasons = [*filter(None, found)]
    _require(False, all_of(reasons) if reasons else _NOT_THIS_CARD)


def _move_pawns(rules: Options, board: Board, card: int, parts: list[tuple[Mention, str]]) -> None:
    _require(splits(card) or len(parts) == 1, Message("illegal-split-card"))
    mention, place = parts[0]
    pawn = _own_pawn(rules, board, mention)
    step, to = board[pawn], _goal(board, pawn, place)
    is_part = splits(card) and step != core.START and 0 < to - step < SEVEN
    if len(parts) > 1 or (is_part and (rules.exact or to < core.HOME)):
        _split(rules, board, parts)
        return
    (_check_start if step == core.START else _check_count)(rules, board, card, pawn, to)
    _land(rules, board, pawn, to)


def _goal(board: Board, pawn: int, place: str) -> int:
    return board[pawn] + int(place) if place.startswith("+") else STEPS[core.colour_of(pawn)][place]


def _land(rules: Options, board: Board, pawn: int, to: int) -> None:
    obstacles = landing.landing_obstacles(rules, board, pawn, to)
    _require(not obstacles, in_the_way(board, pawn, obstacles))
    landing.land(rules, board, pawn, to)


def _split(rules: Options, board: Board, parts: list[tuple[Mention, str]]) -> None:
    if len(parts) > most_parts(rules):
        _require(False, Message("illegal-split-too-many", most=most_parts(rules)))
    before, moved, begun, total = board.copy(), set[int](), NO_PARTS, 0
    for part, (mention, place) in enumerate(parts):
        # Named where it stood, or else where an earlier part left it.
        stood = any(
            find_pawn(before, Pawn(colour, mention.place)) != core.NOBODY for colour in _side(rules, board)
        )
        pawn = _own_pawn(rules, before if stood else board, mention)
        _require(pawn not in moved, Message("illegal-split-same-pawn"))
        _require(before[pawn] != core.START, Message("illegal-split-from-start"))
        _require(board[pawn] != core.START, Message("illegal-split-bumped"))
        to = _goal(board, pawn, place)
        count = to - board[pawn]
        _require(0 < count < SEVEN, Message("illegal-split-part"))
        _land(rules, board, pawn, to)
        moved, begun, total = moved | {pawn}, with_part(begun, part, pawn, count), total + count
    if total < SEVEN and splitting.ended(rules, before, begun):
        return
    if total < SEVEN and len(parts) < most_parts(rules):
        left = SEVEN - total
        whole = splitting.finished(rules, before, begun)
        _require(whole, Message("illegal-split-dead-end", used=total, left=left))
        example = write_move("play", COLOURS[board[core.TURN]], str(SEVEN), tell(rules, before, whole or 0))
        _require(False, Message("illegal-split-unfinished", used=total, left=left, example=example))
    _require(total == SEVEN, Message("illegal-split-sum", total=total))


def _side(rules: Options, board: Board) -> list[str]:
    return [name for colour, name in enumerate(COLOURS) if core.same_side(rules, board[core.TURN], colour)]


def _check_start(rules: Options, board: Board, card: int, pawn: int, to: int) -> None:
    if bumps_from_start(card):
        others = (other for other in range(core.PAWNS) if core.on_track(board[other]))
        taken = to in (core.step_at(board, pawn, other) for other in others)
        _require(taken, Message("illegal-sorry-target"))
        return
    _require(starts_a_pawn(rules, card), needs_a_starter(rules))
    place = PLACES[core.colour_of(pawn)][starting_step(rules, card)]
    _require(to == starting_step(rules, card), Message("illegal-start-square", place=place_words(place)))


def _check_count(rules: Options, board: Board, card: int, pawn: int, to: int) -> None:
    counts = counts_of(rules, card)
    _require(counts, ONLY_FROM_START)
    reached = {count: landing.counted(board[pawn], count) for count in counts}
    if not rules.exact:
        reached = {count: min(step, core.HOME) for count, step in reached.items()}
    if to in reached.values():
        return
    overshoots = reached[counts[0]] > core.HOME and to > board[pawn]
    _require(not overshoots, in_the_way(board, pawn, landing.PAST_HOME))
    places = PLACES[core.colour_of(pawn)]
    options = tuple(
        Message(
            "illegal-way-forward" if count > 0 else "illegal-way-back",
            count=abs(count),
            to=place_words(places[step]),
        )
        for count, step in reached.items()
        if step <= core.HOME
    )
    _require(options, in_the_way(board, pawn, landing.PAST_HOME))
    _require(False, Message("illegal-landing", card=card_words(CARD_NAMES[card]), ways=options))
