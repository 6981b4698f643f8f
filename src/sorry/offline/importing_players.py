"""Reading the lasting players from a file of games. What this browser already has of them stays."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from sorry.players.players import Device, Player
from sorry.players.results import Result
from sorry.players.seats import Seat
from sorry.players.store import Entry, Kind, PlayerStore
from sorry.table.model import Model

_VALUES: dict[Kind, type[Model]] = {"device": Device, "seat": Seat, "result": Result}


class _Row(Model):
    profile: str


async def import_players(
    store: PlayerStore, players: list[object], entries: list[object], moved: Mapping[str, str]
) -> int:
    """Returns how many rows were damaged. `moved` has the id here of each table that went another way."""
    profiles: list[Player] = []
    for row in players:
        with suppress(ValidationError):
            profiles.append(Player.model_validate_json(_Row.model_validate(row).profile))
    owned: dict[str, list[Entry]] = {player.id: [] for player in profiles}
    reader = TypeAdapter(Entry)
    for row in entries:
        with suppress(ValidationError, KeyError):
            entry = reader.validate_python(row)
            _VALUES[entry.kind].model_validate_json(entry.value)
            key = moved.get(entry.key, entry.key) if entry.kind == "seat" else entry.key
            owned[entry.player].append(entry._replace(key=key))
    for player in profiles:
        if await store.profiles([player.id]):
            await store.put(owned[player.id], replace=False)
        else:
            await store.add_player(player.id, player.model_dump_json(), owned[player.id])
    return len(players) - len(profiles) + len(entries) - sum(map(len, owned.values()))
