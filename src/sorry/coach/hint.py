"""The best move in a View, what every other is worth, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from sorry.bots.choosing import moves_of
from sorry.bots.expert.opinion import glances, rated_moves
from sorry.bots.match import MatchView, out_of_match
from sorry.coach.advice import Advice, Say, advice_in
from sorry.coach.as_json import as_json
from sorry.coach.explain import WINS, as_advice, grounds_for, in_words
from sorry.coach.facts import Fact
from sorry.coach.review_results import Ground
from sorry.game.choices import may_split_long, pawns_out
from sorry.game.game import View, state_to_move_in
from sorry.game.move import Move, move_words
from sorry.game.position import Position, result_of
from sorry.support.errors import SorryError
from sorry.words.message import Message
from sorry.words.render import render

# Moves closer than this are about as far apart as the expert's own errors.
NEAR_TIE = 0.01
_SIZES = {"far": 0.1, "much": 0.05, "clearly": 0.02, "slightly": 0.0}
_FEW_PAWNS = 4  # So many can share a 7 in about 120 ways.


@dataclass(frozen=True, slots=True, kw_only=True)
class Rollout:
    """How often the mover's side won `games` played out after a move, and how far that is below the hint's.

    The intervals are 95%. Every move meets the same cards, so that of `loss` is the one to compare moves by.
    """

    games: int
    chance: float
    interval: tuple[float, float]
    loss: float
    loss_interval: tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class RatedMove:
    """A legal move. `chance` is that of the mover's side winning after it, from 0 to 1.

    `loss` is how far that is below the best move's or, in a match, what would cost as much in the match.
    `near_tie` marks another move about as good as the best.
    """

    move: Move
    chance: float
    loss: float
    near_tie: bool
    rollout: Rollout | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint:
    """The moves weighed as `options`, the best first, with plain `advice` and the exact `reason` for it.

    They are every legal move, unless `shortlist` says that some splits among many pawns are left out.
    The reason compares the best with `rival`, on these `grounds`. `asked` is the option that was asked about.
    """

    position: Position
    options: tuple[RatedMove, ...]
    reason: str
    advice: Advice
    shortlist: bool = False
    rival: Move | None = None
    grounds: tuple[Ground, ...] = ()
    asked: Move | None = None

    @property
    def move(self) -> Move:
        return self.options[0].move

    @property
    def chance(self) -> float:
        return self.options[0].chance

    def to_json(self) -> str:
        return as_json(self)


def _has_too_many_splits(view: View) -> bool:
    shortlist, few_pawns = moves_of(view), pawns_out(view.position) <= _FEW_PAWNS
    # A short shortlist means that most pawns are hemmed in, so the whole list is short too.
    return may_split_long(view.position) and not few_pawns and len(shortlist) > _FEW_PAWNS


def candidates(view: View) -> tuple[Move, ...]:
    """The moves that the coach weighs: every one or, where a 7 has too many splits, the bots' shortlist."""
    return moves_of(view) if _has_too_many_splits(view) else view.position.moves


def among_candidates(view: View, move: Move) -> tuple[tuple[Move, ...], Move]:
    """The moves to weigh with this one, and the one that stands for it: perhaps another way to its result."""
    moves = candidates(view)
    if move not in moves:
        result = move.card, result_of(move)
        move = next((other for other in moves if (other.card, result_of(other)) == result), move)
    return moves if move in moves else (*moves, move), move


def ranked(view: View, moves: Sequence[Move] | None = None) -> tuple[RatedMove, ...]:
    position = view.position
    if position.rules.points and not position.hand:
        raise SorryError("A hint needs the hand. Add it to the position, as in hand=1,3,7,11,sorry.")

    worths = dict(rated_moves(view, moves or candidates(view)))
    chances, most = worths, max(worths.values())
    if isinstance(view, MatchView):
        chances = dict(zip(worths, glances(out_of_match(view), [*worths]), strict=True))

    def wins(move: Move) -> bool:
        return worths[move] == most and chances[move] == 1 and bool(result_of(move).winners)

    best, *others = sorted(worths, key=lambda move: not wins(move))
    losses = {move: min(worths[best] - worths[move], 1) for move in (best, *others)}
    return tuple(
        RatedMove(
            move=move,
            chance=chances[move],
            loss=loss,
            near_tie=move != best and loss < NEAR_TIE and wins(move) == wins(best),
        )
        for move, loss in losses.items()
    )


def hint(view: View, say: Say = render, move: Move | str | None = None) -> Hint:
    """The coach's advice to the seat whose turn it is, from nothing but what that seat may know.

    With a `move`, the reason is why not that one.
    """
    state_to_move_in(view)
    if move is None:
        options, asked = ranked(view), None
    else:
        moves, found = among_candidates(view, view.position.find_move(move))
        options = ranked(view, moves)
        asked = next(option for option in options if option.move == found)
    best, *others = options
    rival = asked if asked and asked != best else next((each for each in others if not each.near_tie), None)
    facts = grounds_for(view, best.move, rival.move, rival.loss) if rival and not rival.near_tie else []
    reason, advice = (
        _reason(view, options, rival, facts)
        if asked is None or asked == best
        else _why_not(view, best, asked, facts)
    )
    return Hint(
        position=view.position,
        options=options,
        reason=say(reason),
        advice=advice_in(advice, say),
        shortlist=_has_too_many_splits(view),
        rival=rival.move if rival else None,
        asked=asked.move if asked else None,
        grounds=tuple(Ground(fact.kind, say(fact.words)) for fact in facts),
    )


def _size(loss: float) -> str:
    return next(size for size, least in _SIZES.items() if loss >= least or not least)


def _reason(
    view: View, options: tuple[RatedMove, ...], rival: RatedMove | None, facts: list[Fact]
) -> tuple[Message, Message]:
    best, *others = options
    if best.chance == 1 and result_of(best.move).winners:
        return WINS.words, as_advice([WINS], view, best.move)
    if not others:
        words = Message("why-nothing-to-choose" if best.move.kind == "draw" else "why-only-move")
        return words, words
    if rival is None:
        return Message("why-all-tie", moves=len(options)), Message("advice-all-tie", moves=len(options))
    why = Message("why-better", why=in_words(facts), size=_size(rival.loss), rival=move_words(rival.move))
    ties = sum(option.near_tie for option in others)
    return Message("why-some-tie", why=why, ties=ties) if ties else why, as_advice(facts, view, best.move)


def _why_not(view: View, best: RatedMove, asked: RatedMove, facts: list[Fact]) -> tuple[Message, Message]:
    if asked.near_tie:
        return Message("why-not-tie", best=move_words(best.move)), Message("advice-fine-too")
    words = Message("why-not", size=_size(asked.loss), best=move_words(best.move), why=in_words(facts))
    return words, as_advice(facts, view, best.move)
