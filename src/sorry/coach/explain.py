"""Why one move is better than another: facts about the differences that the expert thinks matter most."""

from collections.abc import Iterable, Sequence

from sorry.bots.match import MatchView
from sorry.coach.differences import Outcome, differences
from sorry.coach.facts import Fact, facts_about
from sorry.game.game import View
from sorry.game.move import Move
from sorry.game.names import card_words
from sorry.game.position import result_of
from sorry.words.message import Message

WINS = Fact("wins", Message("why-wins"), Message("advice-wins"))
_LEAST_SHARE = 1 / 3
"""Of the gap between the moves, for a difference to be told."""
_MOST = 2
_GAINS = {"short-cut", "slide", "own-bump", "start"}


def grounds_for(view: View, move: Move, rival: Move, gap: float) -> list[Fact]:
    """What speaks for `move` and not for `rival`, which wins `gap` less often. The weightiest comes first."""
    if result_of(move).winners:
        return [WINS]
    ours, theirs = Outcome(view, move), Outcome(view, rival)
    return _grounds(ours, theirs, gap, deep=False) or _grounds(ours, theirs, gap, deep=True)


def _grounds(ours: Outcome, theirs: Outcome, gap: float, *, deep: bool) -> list[Fact]:
    found: dict[str, Fact] = {}
    least = _LEAST_SHARE * gap
    for worth, cell in differences(ours, theirs, deep=deep):
        if worth < least or len(found) == _MOST:
            break
        if fact := next(facts_about(cell, ours, theirs), None):
            found.setdefault(fact.kind, fact)
            least = max(least, _LEAST_SHARE * worth)
    if found.keys() & _GAINS:
        found.pop("ground", None)  # It would say the same again.
    return [*found.values()]


def in_words(facts: Iterable[Fact]) -> Message:
    told = tuple(fact.words for fact in facts)
    return Message("sentences", sentences=told) if told else Message("why-no-simple-reason")


def as_advice(facts: Sequence[Fact], view: View, move: Move) -> Message:
    """A child is told only the weightiest, and which card of a hand to play: the board cannot show that."""
    advice = (
        facts[0].advice if facts else Message("advice-no-simple-reason", match=isinstance(view, MatchView))
    )
    is_named = advice.code == "advice-goes-again" or "sorry" in map(advice.params.get, ("how", "way"))
    if move.card and view.hand and not is_named:
        return Message("advice-with-card", card=card_words(move.card), kind=move.kind, advice=advice)
    return advice
