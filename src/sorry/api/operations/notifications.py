"""A device's one subscription to Web Push, which serves all of its players."""

from typing import cast

from sorry.api.device import Device
from sorry.api.host import Server
from sorry.api.operation import operation
from sorry.api.wire.notifications import Notifications, Subscription
from sorry.players.players import no_such_player
from sorry.players.store import Entry


async def _stored(device: Device) -> list[Entry]:
    return await device.players.store.entries("push", keys=[device.shown.device])


@operation("GET notifications", only="server")
async def get_notifications(device: Device) -> Notifications:
    """The key to subscribe with, and whether this device has."""
    key = await cast(Server, device.call.host).push_key()
    return Notifications(key=key, subscribed=bool(await _stored(device)))


@operation("PUT notifications", limit="records", only="server")
async def subscribe(device: Device, form: Subscription) -> None:
    """Notify this device's players there, in place of wherever they were notified before."""
    await cast(Server, device.call.host).check_subscription(form)
    if not device.here:
        raise no_such_player()
    value = form.model_copy(update={"language": form.language or device.call.language}).model_dump_json()
    # Each has a copy, so that it is kept until the last of them has left the device.
    wanted = {Entry(player, "push", device.shown.device, value) for player in device.here}
    await device.players.store.put(sorted(wanted.difference(await _stored(device))))


@operation("DELETE notifications", only="server")
async def unsubscribe(device: Device) -> None:
    """Send this device no more notifications."""
    await device.players.store.drop(await _stored(device))
