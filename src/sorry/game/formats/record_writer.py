"""Writing a game's record. docs/formats.md has the format."""

from collections.abc import Collection, Iterator

from sorry.core.cards import HAND_SIZE
from sorry.game.game_state import HINT, SHUFFLE, GameState, Turn, discards_after
from sorry.game.move import GIVE_UP, STOP, Quit
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.opening import opening
from sorry.game.position import without_hand

VERSION = 2
LATER_VERSIONS = {SHUFFLE: 3, HINT: 4, GIVE_UP: 5, STOP: 5}
"""By the line that each brought. A record has the lowest that will do, so that earlier releases read it."""
HIDDEN = "?"


def result_of(game: GameState) -> str:
    winners = game.decided.winners
    if game.ending and not winners:
        return "stopped"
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
    kinds = {entry.move.kind if isinstance(entry, Turn) else entry for entry in game.log}
    needed = (version for kind, version in LATER_VERSIONS.items() if kind in kinds)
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
        elif entry.move.kind == STOP:
            yield STOP
        elif isinstance(entry.move, Quit) and game.rules.points and not entry.move.ends_the_game:
            yield f"{entry.move.colour} {entry.move}, discards {' '.join(discards_after(entry)[-HAND_SIZE:])}"
        elif entry.move.kind == "draw":
            # The move that follows begins with the card, which says what was drawn.
            if not isinstance(following, Turn) or isinstance(following.move, Quit):
                yield f"{entry.move.colour} draws {entry.drawn}"
        elif entry.drawn:
            drawn = entry.drawn if entry.move.colour in shown else HIDDEN
            yield f"{entry.move.colour} {entry.move}, draws {drawn}"
        else:
            yield f"{entry.move.colour} {entry.move}"
