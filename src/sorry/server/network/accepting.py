"""Accepting connections without ever giving up.

On Windows, asyncio's own server closes its listener for good when one client resets its connection while
it is being accepted (CPython issue 93821). A phone at the edge of the Wi-Fi does that.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable

log = logging.getLogger(__name__)

BY_OURSELVES = sys.platform == "win32"
_PAUSE_SECONDS = 0.05


async def accept_for_ever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await loop.connect_accepted_socket(new_protocol, connection)
        except OSError as error:
            log.debug("A connection was lost as it was accepted: %s", error)
            if connection:
                connection.close()
            await asyncio.sleep(_PAUSE_SECONDS)
