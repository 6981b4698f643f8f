"""A finished game as it is kept for each player who was in it. These are stored for years."""

from collections.abc import Iterable, Mapping, Sequence

from sorry.game import feats, race
from sorry.game.game import Game
from sorry.game.game_state import HINT
from sorry.game.history import ended, log_of, take_backs
from sorry.players.seats import Seats
from sorry.players.store import Entry, PlayerStore
from sorry.table.keys import fingerprint
from sorry.table.model import Model
from sorry.table.runner import Runner
from sorry.table.state import TableState, TookBack
from sorry.table.store import Credit


class Result(Model):
    """It names nobody. Those who played together are found by having results for the same game."""

    colour: str = ""
    """The one that its owner played."""
    time: float
    rules: str
    sides: list[tuple[str, ...]]
    bots: dict[str, str]
    winners: tuple[str, ...]
    match_winners: tuple[str, ...] = ()
    """If this game decided a match."""
    bumps: dict[str, int]
    turns: dict[str, int]
    """The winners', if they came Home."""
    comeback: int | None
    """The most steps that they were behind, likewise."""
    hints: bool
    take_backs: bool
    stand_in: bool = False
    """Whether the computer made some of a person's choices."""
    cardboard: bool = False


def result_of(game: Game, time: float, bots: dict[str, str]) -> Result:
    """Of a game that has winners."""
    came_home = ended(game) == "home"
    return Result(
        time=time,
        rules=str(game.rules),
        sides=[*dict.fromkeys(race.side(game.rules, colour) for colour in game.start.colours)],
        bots=bots,
        winners=game.winners,
        bumps=feats.bumps(game),
        turns={
            colour: count
            for colour, count in feats.turns(game).items()
            if colour in game.winners and came_home
        },
        comeback=feats.low_point(game, game.winners[0])[0] if came_home else None,
        hints=HINT in log_of(game),
        take_backs=take_backs(game) > 0,
    )


def credits_for(result: Result, game: str, players: Mapping[str, str]) -> list[Credit]:
    """`players` has the player of each colour that had one."""
    return [
        Credit(player, game, result.model_copy(update={"colour": colour}).model_dump_json())
        for colour, player in players.items()
    ]


def entries_for(credits: Iterable[Credit]) -> list[Entry]:
    return [Entry(player, "result", game, result) for player, game, result in credits]


async def add_results(store: PlayerStore, results: Sequence[Entry]) -> None:
    """Those whose colour in that game is nobody's yet."""

    def part(entry: Entry) -> tuple[str, str]:
        return entry.key, Result.model_validate_json(entry.value).colour

    taken = {*map(part, await store.entries("result", keys={entry.key for entry in results}))}
    await store.put([entry for entry in results if part(entry) not in taken], replace=False)


def counts(state: TableState) -> bool:
    """Whether the table's game was played from its deal to a win. One for a later place is not."""
    return (
        bool(state.game.winners) and state.place == 1 and (state.is_from_the_start or state.game_number > 1)
    )


def game_key(state: TableState) -> str:
    """The same however often the game ends, is restored or is imported, so that it counts once."""
    return fingerprint(f"{state.code} {state.secret}")


async def credits_at(state: TableState, players: Mapping[str, str], runner: Runner) -> list[Credit]:
    if not (players and counts(state)):
        return []
    bots = {colour: seat.bot for colour, seat in state.seats.items() if seat.bot and seat.kind == "bot"}
    result = await runner.aside(result_of, state.game, state.updated, bots)
    result.match_winners = match.winners if (match := state.match) else ()
    result.take_backs = any(
        isinstance(event, TookBack) for event in state.events
    )  # A warning is only a hint.
    result.stand_in = any(
        made.chosen and not made.in_person for made in state.turns.made if made.colour not in bots
    )
    return credits_for(result, game_key(state), players)


async def keep_score(seats: Seats, runner: Runner, state: TableState) -> list[Credit]:
    """With its first two arguments, a `Scorekeeper`."""
    players = {colour: held.player for colour, held in (await seats.sitters(state)).items()}
    return await credits_at(state, players, runner)
