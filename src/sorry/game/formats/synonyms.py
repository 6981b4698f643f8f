"""The words that people use for moves and rules, and our word for each."""

import re
from functools import cache

_COUNTING = "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve"
_NUMBERS = {str(number): word for number, word in enumerate(_COUNTING.split(", "), 1)}

# By topic, our word and then the others. A word that adds nothing is listed under "".
SYNONYMS = {
    "move": {
        **_NUMBERS,
        "": "a, an, and, card, go, i, it, move, my, play, please, put, say, the, then, to move, use, "
        "with, zone",
        "back": "back up, backward, backwards, minus, retreat, reverse",
        "bump": "bumping, bumps, capture, hit, kick, knock, knock off, knock out, send back",
        "discard": "drop, throw away",
        "draw": "pick a card, pick up, take a card",
        "forward": "advance, ahead, forwards, plus",
        "from": "out of",
        "ice": "freeze",
        "jump": "fire jump",
        "on": "at, square",
        "pass": "can't move, cannot move, forfeit, forfeit turn, no move, pass turn, skip, skip my turn, "
        "skip turn",
        "pawn": "man, new pawn, piece, the one",
        "start": "bring a pawn out, bring out, come out, enter, get a pawn out, get one out, get out, "
        "get out of start, leave start, out, out of start, take a pawn out, take out",
        "steps": "place, places, space, spaces, squares, step",
        "swap": "change places, exchange, swap places, switch, switch places, trade, trade places",
        "to": "into, land on, onto",
    },
    "rules": {
        "": "edition, for, game, mode, play, rules, the, variant, variation, version, with",
        "2013-classic": "2013 classic, classic 2013",
        "again": "draw again",
        "classic": "basic, default, normal, original, regular, standard, traditional",
        "exact": "exact card, exact count, exact count for home, exact count home, exact home, exact number",
        "fire-ice": "2013 fire and ice, 2013 fire ice, fire and ice, fire ice, fire n ice, ice and fire",
        "no": "without",
        "points": "hand, hands, point, score, scoring",
        "points-quick": "adult, adults",  # The 1992 sheet's game for points has a quick start.
        "quick": "fast, quick start",
        "sorry4": "sorry 4",
        "teams": "2 v 2, 2 vs 2, doubles, pairs, partner, partners, partnership, team",
        "tokens": "token",
    },
    # These count both ways, wherever an option has one of them as a value.
    "value": {
        **_NUMBERS,
        "any": "all",
        "no": "0, false, n, none, off",
        "others": "other",
        "yes": "1, on, true, y",
    },
}
_GAP = "[ _-]?"


def in_our_words(folded: str, topic: str) -> str:
    """The text with each synonym replaced. What follows a colon is a value, and is left as it is."""
    pattern, ours = _finder(topic)
    return " ".join(pattern.sub(lambda found: ours[re.sub(_GAP, "", found[0])], folded).split())


def same_values(word: str) -> list[str]:
    rows = ([ours, *others.split(", ")] for ours, others in SYNONYMS["value"].items())
    return [word, *(each for row in rows if word in row for each in row)]


@cache
def _finder(topic: str) -> tuple[re.Pattern[str], dict[str, str]]:
    ours = {other: word for word, others in SYNONYMS[topic].items() for other in others.split(", ")}
    # In `quick start:count` the second word is an option's name.
    patterns = (
        other.replace(" ", _GAP) + "(?!:)" * (" " in other) for other in sorted(ours, key=len, reverse=True)
    )
    pattern = re.compile(rf"(?<!:)\b(?:{'|'.join(patterns)})\b")
    return pattern, {other.replace(" ", ""): word for other, word in ours.items()}
