"""Letting other devices in, for whoever started the server."""

import asyncio

from sorry.server.owner import is_owner_key
from sorry.server.routes.context import TheSite, new_router
from sorry.table.errors import RefusedError
from sorry.table.wire.forms import Form, Line, Record
from sorry.table.wire.schemas import Answer
from sorry.words.message import Message

router = new_router("about the server")


class ChangeReach(Form):
    key: Line
    """From the address that `sorry` opened."""
    wifi: bool | None = None
    tunnel: Record | None = None
    """Its address, or all that its command printed. An empty text ends it."""


class ReachBefore(Answer):
    wifi: bool
    tunnel: str | None


class ReachInfo(Answer):
    wifi: bool
    wifi_fixed: bool
    """Whether --lan keeps it on."""
    phone_seen: bool
    tunnel: str | None
    port: int
    before: ReachBefore | None
    """What was open before the restart and is not now. Send it back to open it; false and "" forget it."""


@router.post("/reach")
async def change_reach(form: ChangeReach, site: TheSite) -> ReachInfo:
    """Say who can reach this server, after any change. One that has a --public-url cannot be changed."""
    reach = site.reach
    if site.settings.public_url or not is_owner_key(site.owner_key, form.key):
        raise RefusedError("forbidden", Message("reach-not-owner"))
    if form.tunnel is not None:
        reach.set_tunnel(form.tunnel)
    if form.wifi is not None:
        reach.set_lan(form.wifi)
    await asyncio.to_thread(reach.remember)
    before = ReachBefore(wifi=reach.lan_before, tunnel=reach.tunnel_before)
    return ReachInfo(
        wifi=reach.lan,
        wifi_fixed=site.settings.lan,
        phone_seen=reach.phone_seen,
        tunnel=reach.public_url,
        port=reach.port,
        before=before if before.wifi or before.tunnel else None,
    )
