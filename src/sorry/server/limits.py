"""How much one client may ask for. docs/hosting.md states these figures."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from sorry.table.errors import RefusedError
from sorry.table.limits import Allowance
from sorry.words.message import Message

HEADER_BYTES = 32_000
BODY_BYTES = 1_000_000
MESSAGE_BYTES = 4096
REQUEST_SECONDS = 30
IDLE_SECONDS = 150
"""A proxy must be the one to close a connection, or a move may cross with that. Caddy keeps one for 120."""
CONNECTIONS_PER_CLIENT = 500
SOCKETS_PER_CLIENT = 200
SOCKETS = 10_000

# Each is (how many at once, how many more a second).
REQUESTS = (5000, 200.0)
NEW_TABLES = (200, 1 / 30)
NEW_PLAYERS = (100, 1 / 60)
REPLAYS = (100, 1.0)
PARTS = (300, 5.0)
ADVICE = (300, 5.0)
REVIEWS = (30, 1 / 10)
WRONG_CODES = (20, 1 / 10)
MESSAGES = (50, 5.0)

# The coach's jobs for all clients: (how many run, how many may wait).
ADVISING = (4, 100)
REVIEWING = (1, 12)


def headers_too_large() -> str:
    return f"That request's address and headers are too large: the limit is {HEADER_BYTES:,} bytes."


class Client(NamedTuple):
    address: str
    local: bool
    """A program on the server's own machine, which has better ways to use it up than HTTP."""


@lru_cache(maxsize=4096)
def identify(host: str, *, behind_proxy: bool) -> Client:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return Client(host, local=False)
    if isinstance(address, ipaddress.IPv6Address):
        if address.ipv4_mapped:
            address = address.ipv4_mapped
        elif not address.is_loopback:  # One household has a whole /64.
            return Client(str(ipaddress.ip_network((int(address), 64), strict=False)), local=False)
    # A proxy that forwards no address would make the whole world look local.
    return Client(str(address), local=address.is_loopback and not behind_proxy)


class ClientAllowance(Allowance):
    def charge(self, client: Client) -> None:
        if not client.local:
            self.spend(client.address)


class WrongCodes:
    """The wrong invitation codes that each address may still try, as one process counts them."""

    def __init__(self) -> None:
        self._allowance = Allowance(WRONG_CODES, "codes")

    async def spend(self, address: str) -> None:
        self._allowance.spend(address)

    async def refund(self, address: str) -> None:
        self._allowance.refund(address)


class Limits:
    """What each client has used so far."""

    def __init__(self, wrong_codes: WrongCodes) -> None:
        self.requests = ClientAllowance(REQUESTS, "requests")
        sizes = {
            "games": NEW_TABLES,
            "players": NEW_PLAYERS,
            "records": REPLAYS,
            "splits": PARTS,
            "advice": ADVICE,
            "reviews": REVIEWS,
        }
        self.allowances = {of: ClientAllowance(size, of) for of, size in sizes.items()}
        self.wrong_codes = wrong_codes
        self.sockets = 0
        self._sockets_of: Counter[str] = Counter()

    @contextmanager
    def socket(self, client: Client) -> Iterator[None]:
        if self.sockets >= SOCKETS:
            raise RefusedError("busy", Message("server-full"))
        if not client.local and self._sockets_of[client.address] >= SOCKETS_PER_CLIENT:
            raise RefusedError("busy", Message("too-many-tabs"))
        self.sockets += 1
        self._sockets_of[client.address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_of[client.address] -= 1
            if not self._sockets_of[client.address]:
                del self._sockets_of[client.address]
