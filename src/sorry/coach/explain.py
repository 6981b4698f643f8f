"""Why one move is better than another, in words. Every claim is checked on the board that it speaks of."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sorry.bots.greedy import colour_progress
from sorry.bots.tips.reasons import reasons_for
from sorry.coach.odds import percent
from sorry.coach.threats import threats
from sorry.core.board import HOME, same_side
from sorry.game.errors import listed
from sorry.game.move import Move
from sorry.game.names import COLOURS, STEPS, Pawn, a_card, place_in_words
from sorry.game.position import Position
from sorry.game.view import View

NO_SIMPLE_REASON = (
    "No one simple reason stands out: the coach likes the whole board a little better after it."
)
_NOTABLE_DANGER = Fraction(1, 20)
_SEARCH = 40  # Boards searched for a threat. One that needs more is left out of the reasons.
_MOST = 2


class _Claim(NamedTuple):
    """A sentence, and roughly how many squares its subject is worth, to put the weightiest first."""

    weight: float
    text: str


def explain(view: View, move: Move, rival: Move) -> str:
    """What speaks for `move` and not for `rival`, both among `view.moves`."""
    if view.position.after(move).winners:
        return "It wins the game."
    claims = [
        *_arrivals(view.position, move, rival),
        *_setbacks(view.position, move, rival),
        *_dangers(view, move, rival),
        *_headway(view.position, move, rival),
        *_cards_kept(move, rival),
        *_tips(view, move, rival),
    ]
    claims.sort(reverse=True)
    return " ".join(c.text for c in claims[:_MOST] if 3 * c.weight >= claims[0].weight) or NO_SIMPLE_REASON


def _is_ours(position: Position, colour: str) -> bool:
    return same_side(position._options, COLOURS.index(position.turn or colour), COLOURS.index(colour))


def _step_of(pawn: Pawn) -> int:
    return STEPS[COLOURS.index(pawn.colour)][pawn.place]


def _our_places(position: Position, move: Move) -> list[str]:
    pawns = position.after(move).pawns
    return [place for colour, places in pawns.items() if _is_ours(position, colour) for place in places]


def _pawns(count: int) -> str:
    return "a pawn" if count == 1 else f"{count} pawns"


def _arrivals(position: Position, move: Move, rival: Move) -> Iterator[_Claim]:
    ours, theirs = _our_places(position, move), _our_places(position, rival)
    homes = sum(step.end == "home" for step in move.steps)
    if homes and ours.count("home") > theirs.count("home"):
        yield _Claim(20, f"It brings {_pawns(homes)} Home.")

    def is_safe(place: str | None) -> bool:
        return place is not None and place != "start" and not place.isdigit()

    entered = sum(
        step.pawn is not None and not is_safe(step.pawn.place) and is_safe(step.end) and step.end != "home"
        for step in move.steps
    )
    if entered and sum(map(is_safe, ours)) > sum(map(is_safe, theirs)):
        yield _Claim(18, f"It takes {_pawns(entered)} into the Safety Zone, where nobody can bump it.")
    if any(step.kind == "start" for step in move.steps) and ours.count("start") < theirs.count("start"):
        yield _Claim(9, "It brings a pawn into play, which not every card can do.")
    lost = [sum(_is_ours(position, pawn.colour) for pawn in _bumped(one)) for one in (move, rival)]
    if lost[1] and not lost[0]:
        yield _Claim(22, "It avoids sending a pawn of your own side back to Start.")


def _bumped(move: Move) -> list[Pawn]:
    return [pawn for step in move.steps for pawn in step.bumped]


def _progress(position: Position, colour: str) -> int:
    return colour_progress(position._options, list(position._board), COLOURS.index(colour))


def _setbacks(position: Position, move: Move, rival: Move) -> Iterator[_Claim]:
    after, otherwise = position.after(move), position.after(rival)
    for colour in position.colours:
        extra = _progress(otherwise, colour) - _progress(after, colour)
        loss = _progress(position, colour) - _progress(after, colour)
        if _is_ours(position, colour) or min(extra, loss) <= 0:
            continue
        others = [_progress(position, other) for other in position.colours if other != colour]
        who = f"{colour.title()}, who is in the lead," if _progress(position, colour) > max(others) else ""
        hit = [pawn for pawn in _bumped(move) if pawn.colour == colour]
        if hit:
            where = listed(place_in_words(pawn.place) for pawn in hit)
            text = f"{who or colour.title()} loses {loss} squares, bumped from {where} back to Start."
        else:
            text = f"The swap sets {who or colour.title()} back {loss} squares."
        yield _Claim(extra + 6 * bool(hit), text.replace(" 1 squares", " 1 square"))
    if after.ice and after.ice != otherwise.ice and any(step.kind == "ice" for step in move.steps):
        left = HOME - _step_of(after.ice)
        yield _Claim(7, f"It freezes {after.ice.colour.title()}'s pawn {left} steps from Home.")
    lit = next((step.pawn for step in move.steps if step.kind == "fire"), None)
    if lit and after.fire and after.fire != otherwise.fire:
        yield _Claim(5, f"It gives Fire and its powers to the pawn on {place_in_words(lit.place)}.")


def _headway(position: Position, move: Move, rival: Move) -> Iterator[_Claim]:
    def gain(one: Move) -> int:
        steps = [step for step in one.steps if step.pawn and _is_ours(position, step.pawn.colour)]
        return sum(_squares(step.pawn, step.end) for step in steps if step.pawn and step.end)

    extra = gain(move) - gain(rival)
    for step in move.steps:
        if not (step.pawn and step.end and _is_ours(position, step.pawn.colour)) or extra < 3:
            continue
        left = HOME - _step_of(Pawn(step.pawn.colour, step.end))
        if step.kind in ("back", "swap", "sorry") and _squares(step.pawn, step.end) > 12:
            yield _Claim(extra, f"It is a short cut, leaving that pawn only {left} steps from Home.")
        elif step.kind == "jump":
            yield _Claim(extra, f"The jump gains {_squares(step.pawn, step.end)} squares and costs no card.")
        elif step.slide and step.kind == "forward":
            yield _Claim(
                min(extra, len(step.slide)), f"It rides a slide for {len(step.slide)} extra squares."
            )


def _squares(pawn: Pawn, end: str) -> int:
    return _step_of(Pawn(pawn.colour, end)) - _step_of(pawn)


def _cards_kept(move: Move, rival: Move) -> Iterator[_Claim]:
    uses = {
        "sorry": "which can bump a pawn anywhere on the track",
        "11": "which can swap with a pawn anywhere on the track",
        "4": "the card that lets a pawn near Start skip the lap",
    }
    if move.card and rival.card in uses and rival.card != move.card:
        yield _Claim(6, f"It keeps {a_card(rival.card or '')} in your hand, {uses[rival.card or '']}.")


def _tips(view: View, move: Move, rival: Move) -> Iterator[_Claim]:
    """The usual tips, where nothing above says the same more exactly."""
    weights = {1: 8, 3: 4, 4: 3, 5: 1}
    for reason in reasons_for(view, move, rival):
        if reason.tip in weights:
            yield _Claim(weights[reason.tip], reason.text)


def _view_after(view: View, move: Move) -> View:
    hand = list(view.hand)
    if move.card in hand:
        hand.remove(move.card or "")
    discards = (*view.discards, *filter(None, [move.card]))
    return replace(view, position=view.position.after(move), hand=tuple(hand), discards=discards)


def _exposure(view: View, move: Move) -> dict[Pawn, tuple[Fraction, str]] | None:
    """After a move, each of the side's pawns' greatest chance of a bump, and by whom. None if not exact."""
    after = _view_after(view, move)
    ours = [colour for colour in view.position.colours if _is_ours(view.position, colour)]
    worst: dict[Pawn, tuple[Fraction, str]] = {}
    for threat in threats(after, ours, limit=_SEARCH):
        if threat.bump.margin:
            return None
        worst[threat.pawn] = max(worst.get(threat.pawn, (Fraction(), "")), (threat.bump.chance, threat.by))
    return worst


def _dangers(view: View, move: Move, rival: Move) -> Iterator[_Claim]:
    ours = _exposure(view, move)
    theirs = None if ours is None else _exposure(view, rival)
    if ours is None or not theirs:
        return

    def stake(exposure: dict[Pawn, tuple[Fraction, str]]) -> Fraction:
        return sum((chance * (_step_of(pawn) + 12) for pawn, (chance, _) in exposure.items()), Fraction())

    saved = stake(theirs) - stake(ours)
    ends = {step.pawn: Pawn(step.pawn.colour, step.end) for step in move.steps if step.pawn and step.end}
    origins = {Pawn(step.pawn.colour, step.end): step.pawn for step in rival.steps if step.pawn and step.end}
    found, places = [], view.position.after(move).pawns
    for pawn, (chance, by) in theirs.items():
        origin = origins.get(pawn, pawn)
        same = ends.get(origin, origin)
        left = ours.get(same, (Fraction(), ""))[0]
        stands = same.place in places[same.colour] and origin not in _bumped(move)
        if saved <= 0 or chance - left < _NOTABLE_DANGER or same.place == "start" or not stands:
            continue
        where, odds = place_in_words(pawn.place), percent(chance)
        now = f"the worst risk is {percent(left)}" if left else "nobody can"
        if pawn == same:
            text = f"It makes the pawn on {where} safer: its risk of a bump is {percent(left)}, not {odds}."
        elif pawn in ours:
            continue
        elif pawn == origin:
            text = f"It escapes danger: {by.title()} could bump the pawn on {where} next turn ({odds});"
            text += f" {'at Home' if same.place == 'home' else 'on ' + place_in_words(same.place)} {now}."
        else:
            text = f"It keeps off {where}, where {by.title()} could bump a pawn next turn ({odds})."
        found.append(_Claim(float(2 * (chance - left) * (_step_of(pawn) + 12)), text))
    yield from sorted(found)[-1:]
