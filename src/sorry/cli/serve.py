"""`sorry serve`, which is also what `sorry` alone does."""

from __future__ import annotations

import math
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from sorry import SorryError
from sorry.cli.output import can_print
from sorry.cli.storage_flags import DatabaseUrl, DataFolder, data_folder, location_of
from sorry.server.settings import Settings
from sorry.support.extras import require_extra

if TYPE_CHECKING:
    from sorry.server.network.access import Access
    from sorry.server.storage.location import Location


def command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8765, or the next one that is free."),
    ] = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the game in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a reverse proxy in front of this server."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FILE.py:FUNCTION", help="Offer a bot of your own. May be given again."),
    ] = None,
    keep_days: Annotated[
        float | None,
        typer.Option(
            min=0, metavar="DAYS", help="Delete a table not played for this long. By default never."
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Serve Prometheus metrics on this port."),
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log every request.")] = False,
) -> None:
    """Serve the game to browsers. Every move is saved, so stopping the server loses nothing.

    \b
    Examples:
      sorry serve --lan
      sorry serve --port 9000 --data games --no-browser
      sorry serve --bot mine=my_bot.py:choose
    """
    import logging

    from sorry.server.network.addresses import tidy_public_url

    if not math.isfinite(keep_days or 0):
        raise SorryError("--keep-days is a number of days, such as 365. Leave it out to keep every table.")
    settings = Settings(
        data=data_folder(data),
        keep_days=keep_days or 0,
        lan=lan,
        public_url=None if public_url is None else tidy_public_url(public_url),
        bots=_own_bots(bot or []),
        metrics_port=metrics_port,
        has_database=bool(database),
    )
    location = location_of(data, database, settings.public_url)
    if metrics_port is not None:
        require_extra("metrics", "--metrics-port")
    from sorry.server.serve import serve
    from sorry.server.storage.folder import FolderInUseError

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("sorry").setLevel(logging.DEBUG if verbose else logging.INFO)
    try:
        serve(settings, location, port, lambda access: _announce(settings, location, access, browser))
    except FolderInUseError as error:
        # Somebody who typed only `sorry` wants to play, and the server that is running will do.
        has_values = any(value is not None for value in (port, data, public_url, keep_days, metrics_port))
        if has_values or lan or bot or verbose or not (browser and error.address):
            raise
        print(f"Sorry! is already running at {error.address}")
        _open(_as_owner(error.address, settings, location))
    else:
        print("Stopped. Your games are saved.")


def _own_bots(given: list[str]) -> dict[str, str]:
    from sorry.bots.loading import load_bot
    from sorry.bots.registry import CATALOGUE

    bots: dict[str, str] = {}
    for text in given:
        name, equals, source = (part.strip() for part in text.partition("="))
        name = name.lower()
        if not equals or not re.fullmatch(r"\w[\w .-]{0,39}", name):
            raise SorryError(
                f"Give --bot a short name and the code, as in mine=my_bot.py:choose, not {text!r}."
            )
        if name in ("here", "open", *(entry.name for entry in CATALOGUE), *bots):
            raise SorryError(f"The name {name!r} is taken. Give your bot another.")
        load_bot(source)  # So that a mistake shows now, and not in the middle of a game.
        bots[name] = source
    return bots


def _announce(settings: Settings, location: Location, access: Access, browser: bool) -> None:
    import threading

    from sorry.server.network import addresses

    port = access.port
    own_address = _as_owner(addresses.local_address(port), settings, location)
    print(f"Sorry! is ready at {addresses.local_address(port)}")
    if shared := access.address:
        print(f"Other devices can join at {shared}")
        _show_qr_code(shared)
    elif settings.lan:
        print("This computer is on no network yet. Once it is, a table's invitation shows the address.")
    if access.lan_before or access.tunnel_before:
        print("Guests who could join before cannot until you let them in again, in the page that this opens.")
    if settings.lan and (others := addresses.home_addresses()[0 if settings.public_url else 1 :]):
        print(f"This computer is also at {', '.join(f'http://{other}:{port}/' for other in others)}")
    print(f"Games are kept in {location}\nPress Ctrl-C to stop.", flush=True)
    if browser:  # Some browsers do not return until they are closed.
        threading.Thread(target=_open, args=[own_address], daemon=True).start()
    elif sys.stdout.isatty() and not settings.public_url:  # A log is no place for the key.
        print(f"To invite others, open {own_address}", flush=True)


def _as_owner(address: str, settings: Settings, location: Location) -> str:
    """With the key that lets a browser invite other devices."""
    from sorry.server.owner import owner_key

    with suppress(SorryError):
        return address if settings.public_url else f"{address}#/owner/{owner_key(location.owner_key())}"
    return address


def _show_qr_code(text: str) -> None:
    import segno

    segno.make_qr(text).terminal(sys.stdout, border=2, compact=can_print("▀▄█"))


def _open(address: str) -> None:
    import os
    import webbrowser

    # With no desktop, Python would start a text browser in this very terminal.
    has_screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {
        *os.environ
    }
    if not (has_screen and webbrowser.open(address)):
        print(f"Open {address if sys.stdout.isatty() else 'that address'} in your browser.", flush=True)
