"""Reading the lasting players from a file of games. What this browser already has of them stays."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from sorry.players.passes import Pass
from sorry.players.play import PlayedGame
from sorry.players.players import Device, Player, Players, named
from sorry.players.results import Result, add_results
from sorry.players.seats import Seat
from sorry.players.store import Entry, Kind, PlayerStore
from sorry.table.model import Model

ONLY_DEVICE = Pass("0" * 32).device
"""web/storage/device.js has the same secret wherever there is no server."""

_VALUES: dict[Kind, type[Model]] = {"device": Device, "seat": Seat, "result": Result, "play": PlayedGame}


class _Row(Model):
    profile: str


def _checked(entry: Entry, moved: Mapping[str, str]) -> Entry:
    """It names its table as this browser does."""
    value = _VALUES[entry.kind].model_validate_json(entry.value)
    if isinstance(value, PlayedGame):
        table, slash, game = value.source.partition("/")
        return value.model_copy(update={"source": moved.get(table, table) + slash + game}).entry(entry.player)
    return entry._replace(key=moved.get(entry.key, entry.key)) if entry.kind == "seat" else entry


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
            owned[entry.player].append(_checked(entry, moved))
    known = await Players(store).on_device(ONLY_DEVICE)
    for player in profiles:
        results = [entry for entry in owned[player.id] if entry.kind == "result"]
        others = [entry for entry in owned[player.id] if entry.kind != "result"]
        # A device has one player of each name.
        if same := known.get(player.id) or named(known.values(), player.name):
            await store.put([entry._replace(player=same.id) for entry in others], replace=False)
        else:
            here = Device(label="", added=player.created, seen=player.created).model_dump_json()
            rows = [Entry(player.id, "device", ONLY_DEVICE, here), *others]
            await store.add_player(player.id, player.model_dump_json(), rows)
            known[player.id] = player
        # One that has since been merged into somebody else's stays theirs.
        await add_results(store, [entry._replace(player=(same or player).id) for entry in results])
    return len(players) - len(profiles) + len(entries) - sum(map(len, owned.values()))
