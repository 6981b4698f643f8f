"""Writing a game's record. docs/formats.md has the format."""

from collections.abc import Collection, Iterator

from sorry.game.game_state import HINT, SHUFFLE, GameState, Turn
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.opening import opening
from sorry.game.position import without_hand

VERSION = 2
LATER_VERSIONS = {SHUFFLE: 3, HINT: 4}
"""By the line that each brought. A record has the lowest that will do, so that earlier releases read it."""
HIDDEN = "?"


def result_of(game: GameState) -> str:
    winners = game.position.winners
    return f"{' and '.join(winners)} {'win' if len(winners) > 1 else 'wins'}" if winners else "unfinished"


def write_record(game: GameState, shown: Collection[str]) -> str:
    shown = set(shown) - game.hidden
    seal, secret = game.seal_and_secret()
    lines = [*_heading(game), *([f"seal: {seal}"] if seal else []), ""]
    for colour, cards in sorted(game.first_hands.items()):
        hand = " ".join(CARD_NAMES[card] if COLOURS[colour] in shown else HIDDEN for card in cards)
        lines.append(f"{COLOURS[colour]} {'holds' if colour in game.given else 'is dealt'} {hand}")
    lines += [*_moves(game, shown), "", *([f"secret: {secret}"] if secret else [])]
    return "\n".join([*lines, f"result: {result_of(game)}", ""])


def _heading(game: GameState) -> Iterator[str]:
    start, names = without_hand(game.start), game.names
    needed = (version for line, version in LATER_VERSIONS.items() if line in game.log)
    yield f"sorry record {max(needed, default=VERSION)}"
    yield f"rules: {game.rules}"
    for colour in start.colours:
        yield f"{colour}: {names.get(colour, '')}".rstrip()
    if start.turn and start == opening(game.rules, start.colours, start.turn):
        yield f"first: {start.turn}"
    else:
        yield f"position: {start}"
    if game.first_discards:
        yield f"discards: {' '.join(CARD_NAMES[card] for card in game.first_discards)}"
    if game.earlier_totals:
        yield f"totals: {', '.join(f'{colour} {total}' for colour, total in game.earlier_totals.items())}"


def _moves(game: GameState, shown: Collection[str]) -> Iterator[str]:
    for entry, following in zip(game.log, [*game.log[1:], None], strict=False):
        if isinstance(entry, int):
            yield f"take back {entry}"
        elif isinstance(entry, str):
            yield entry
        elif entry.move.kind == "draw":
            # The move that follows begins with the card, which says what was drawn.
            if not isinstance(following, Turn):
                yield f"{entry.move.colour} draws {entry.drawn}"
        elif entry.drawn:
            drawn = entry.drawn if entry.move.colour in shown else HIDDEN
            yield f"{entry.move.colour} {entry.move}, draws {drawn}"
        else:
            yield f"{entry.move.colour} {entry.move}"
