"""Who can reach the server. Whoever started it can change that while it runs."""

import asyncio
import logging
import re
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from sorry.server.network import addresses
from sorry.server.network.accepting import accept_for_ever
from sorry.server.settings import Settings
from sorry.server.storage.location import Location
from sorry.support.errors import SorryError
from sorry.words.message import Message

log = logging.getLogger(__name__)

_LOOK_SECONDS = 3.0
# What these commands print also names their makers' sites, such as api.trycloudflare.com.
_TUNNEL_NAMES = (
    r"[a-z0-9]+(?:-[a-z0-9]+)+\.trycloudflare\.com",
    r"[a-z0-9-]+\.[a-z0-9-]+\.ts\.net",
    r"[a-z0-9-]+\.ngrok(?:-free)?\.(?:app|dev|io)",
)
# Without its https://, a name in a longer text may be only the end of one that the terminal has wrapped.
_TUNNEL = re.compile(rf"(?:https://|^)((?:{'|'.join(_TUNNEL_NAMES)})(?::[0-9]+)?)(?![\w.:@-]*\w)")


class Access:
    def __init__(self, settings: Settings, port: int, location: Location) -> None:
        self.port, self.lan, self.public_url = port, settings.lan, settings.public_url
        self.phone_seen = False
        """Whether another device has come over the home network since that was turned on."""
        self._settings, self._location = settings, location
        self._noted = "" if settings.public_url else location.note("reach")
        # Open before this start, and not since. It stays shut: a laptop may be on another network by now.
        self.lan_before = "wifi" in self._noted.split() and not self.lan
        self.tunnel_before = next(iter(_tunnels_in(self._noted)), None)
        self.remember()
        self._listening: dict[str, asyncio.Task[None]] = {}
        self._new_connection: Callable[[], asyncio.Protocol] = asyncio.Protocol
        self._connections: Iterable[Any] = ()

    @property
    def address(self) -> str | None:
        """For invitations. Looked up each time, since a laptop changes networks."""
        if self.public_url or not self.lan:
            return self.public_url
        found = [each for each in addresses.home_addresses() if self._settings.lan or each in self._listening]
        return f"http://{found[0]}:{self.port}/" if found else None

    def answers_to(self, host: str) -> bool:
        return addresses.is_our_name(host, lan=self.lan, public_url=self.public_url)

    def was_open_to(self, host: str) -> bool:
        return addresses.is_our_name(host, lan=self.lan_before, public_url=self.tunnel_before)

    def remember(self) -> None:
        """For the next start."""
        wifi, tunnel = self.lan or self.lan_before, self.public_url or self.tunnel_before
        text = f"{'wifi' if wifi else ''} {tunnel or ''}".strip()
        if text != self._noted and not self._settings.public_url:
            self._location.leave_note("reach", text)
            self._noted = text

    def set_lan(self, on: bool) -> None:
        self.lan_before = False
        if on != self.lan and not self._settings.lan:
            log.info("Devices on the home network can %s", "join" if on else "no longer join")
            self.lan, self.phone_seen = on, False
            self._listen()
            self._hang_up_on_strangers()

    def set_tunnel(self, printed: str) -> None:
        """From a tunnel's address, or from all that its command printed. No text ends it."""
        self.public_url = _tunnel_in(printed) if printed.strip() else None
        self.tunnel_before = None
        log.info("A tunnel is %s", "in use" if self.public_url else "no longer in use")
        self._hang_up_on_strangers()

    async def tend(self, new_connection: Callable[[], asyncio.Protocol], connections: Iterable[Any]) -> None:
        """For as long as the server runs. `connections` are Uvicorn's."""
        self._new_connection, self._connections = new_connection, connections
        try:
            while True:
                await asyncio.sleep(_LOOK_SECONDS)
                self._listen()
        finally:
            for task in self._listening.values():
                task.cancel()

    def _listen(self) -> None:
        """On each address by itself: while loopback has the port, not every system gives it out for all."""
        wanted = addresses.home_addresses() if self.lan and not self._settings.lan else []
        for address in self._listening.keys() - wanted:
            self._listening.pop(address).cancel()
        for address in set(wanted) - self._listening.keys():
            try:
                listener = socket.create_server((address, self.port))
            except OSError as error:
                log.debug("Cannot listen on %s: %s", address, error)
            else:
                task = self._listening[address] = asyncio.create_task(
                    accept_for_ever(listener, self._new_connection)
                )
                task.add_done_callback(partial(_close, listener))

    def _hang_up_on_strangers(self) -> None:
        """The guard refuses their next request, but a socket that is open makes none."""
        for connection in list(self._connections):
            scope = getattr(connection, "scope", None) or {}
            host = dict(scope.get("headers", ())).get(b"host", b"localhost").decode("latin-1").lower()
            over_lan = connection.server and connection.server[0] != addresses.LOOPBACK
            if (over_lan and not self.lan) or (
                scope.get("type") == "websocket" and not self.answers_to(host)
            ):
                connection.transport.close()


def _close(listener: socket.socket, _: object) -> None:
    listener.close()


def _tunnels_in(text: str) -> list[str]:
    found = []
    for name in _TUNNEL.findall(text.strip().lower()):
        with suppress(SorryError):
            found.append(addresses.tidy_public_url(f"https://{name}"))
    return list(dict.fromkeys(found))


def _tunnel_in(printed: str) -> str:
    match _tunnels_in(printed):
        case [only]:
            return only
        case [first, second, *_]:
            raise SorryError(Message("reach-many-addresses", first=first, second=second))
    raise SorryError(Message("reach-no-address"))
