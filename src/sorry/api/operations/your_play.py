"""The games that count in a player's Your play."""

from sorry.api.device import Device
from sorry.api.operation import operation
from sorry.api.wire.forms import Id, Line
from sorry.api.wire.players import AddPlay, OwnPlay
from sorry.players.play import add_parts, parts_of
from sorry.players.store import Entry


@operation("GET players/{player}/play")
async def get_play(device: Device, player: Id, brief: bool = False) -> OwnPlay:
    """This player's part in each game that was counted. With `brief`, without the figures."""
    parts = await parts_of(device.players.store, device.player(player).id)
    # Checking them again would miss their figures.
    return OwnPlay.model_construct(parts=[part.without_figures() if brief else part for part in parts])


@operation("POST players/{player}/play", limit="records")
async def add_play(device: Device, player: Id, form: AddPlay) -> None:
    """Count these games, unless they have been."""
    await add_parts(device.players.store, device.player(player).id, form.parts)


@operation("DELETE players/{player}/play", limit="records")
async def forget_play(device: Device, player: Id, part: Line | None = None) -> None:
    """Remove the one `part`, or else hide them all, so that the figures start again."""
    store, own = device.players.store, device.player(player).id
    if part is not None:
        await store.drop([Entry(own, "play", part)])
    else:
        await store.put([each.without_figures(hidden=True).entry(own) for each in await parts_of(store, own)])
