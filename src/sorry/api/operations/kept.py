"""What the server keeps for a browser in cookies, since Safari clears its storage after a week."""

import re

from sorry.api.host import Call, Server
from sorry.api.operation import operation
from sorry.api.wire.players import KeepDevice, KeptDevice, OldSeat
from sorry.players.passes import Pass, read_pass

_DEVICE = "sorry-device-1"
_SEATS = "sorry-seats-1"  # Only earlier releases add to it.
_SECONDS = 400 * 86_400  # The longest that browsers allow.
_SEAT = re.compile(r"([0-9a-f]{1,64})\.([A-Za-z0-9_-]{1,64})")


def _cookie(call: Call[Server], name: str) -> str:
    return call.headers.get("cookie", "").partition(f"{name}=")[2].partition(";")[0]


def _set_cookie(call: Call[Server], name: str, value: str) -> None:
    # With no path, it goes to the routes under kept/ alone, also under a proxy's sub-path.
    flags = "HttpOnly; SameSite=strict" + "; Secure" * call.headers.get("origin", "").startswith("https:")
    call.reply_headers["Set-Cookie"] = f"{name}={value}; Max-Age={_SECONDS if value else 0}; {flags}"


@operation("POST kept/device", only="server")
async def keep_device(call: Call[Server], form: KeepDevice) -> KeptDevice:
    """Keep a browser's secret in its cookie, or give back the one that it has lost."""
    secret, on_device = form.secret, call.host.players.on_device
    kept = read_pass(f"device.{_cookie(call, _DEVICE)}")
    if kept and kept.secret != secret:
        # It may have begun to play before it could ask.
        has_players = await on_device(Pass(secret).device)
        if not has_players and (form.fresh or await on_device(kept.device)):
            secret = kept.secret
    _set_cookie(call, _DEVICE, secret)
    seats = _SEAT.findall(_cookie(call, _SEATS))
    return KeptDevice(secret=secret, seats=[OldSeat(id=table, token=token) for table, token in seats])


@operation("DELETE kept/seats", only="server")
async def forget_old_seats(call: Call[Server], tables: str) -> None:
    """Take the seats at these tables, between commas, out of an earlier release's cookie."""
    seats = _SEAT.findall(_cookie(call, _SEATS))
    _set_cookie(call, _SEATS, "~".join(".".join(seat) for seat in seats if seat[0] not in tables.split(",")))
