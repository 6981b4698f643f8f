"""Where the server listens, and the names by which it may be reached."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr

from sorry.support.errors import SorryError

DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "bridge")
_VIRTUAL_ON_WINDOWS = ("virtual", "hyper-v", "vmware", "vpn")


def listening_address(*, lan: bool) -> str:
    return _EVERY_INTERFACE if lan else LOOPBACK


def named_proxies() -> str:
    """Addresses and networks, with commas between, whose X-Forwarded-For is believed."""
    return os.environ.get("FORWARDED_ALLOW_IPS", "")


def is_named_proxy(address: str) -> bool:
    for proxy in filter(None, map(str.strip, named_proxies().split(","))):
        with suppress(ValueError):
            if proxy == "*" or ipaddress.ip_address(address) in ipaddress.ip_network(proxy):
                return True
    return False


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """Take the port asked for or, if none was, the first free one from the default up."""
    # A browser keeps its seats under the address, so the same port every time matters.
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0] if port is None else [port]
    for candidate in ports:
        try:
            _must_be_free(candidate)
            listener = socket.create_server((listening_address(lan=lan), candidate), backlog=2048)
        except OSError as error:
            failure = error
        else:
            # asyncio's own loop turns Nagle's delay off only for sockets that it made itself.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    why = "another program is using it" if failure.errno == errno.EADDRINUSE else failure.strerror
    raise SorryError(f"Cannot listen on port {port}: {why}. Choose another with --port, or leave --port out.")


def _must_be_free(port: int) -> None:
    """macOS and Windows let 0.0.0.0 and 127.0.0.1 share a port, and two programs would split its visitors."""
    for address in (LOOPBACK, _EVERY_INTERFACE):
        with socket.socket() as probe:
            if sys.platform != "win32":  # There it would mean sharing the port, not reusing it after a stop.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))


def home_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):
                continue
            address = ipaddress.ip_address(entry.ip)
            if not (address.is_loopback or address.is_link_local):
                ranked.append(
                    (virtual, not address.is_private, not entry.ip.startswith("192.168."), entry.ip)
                )
    return [entry[-1] for entry in sorted(ranked)]


def local_address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def tidy_public_url(typed: str) -> str:
    """The URL as a browser would write it, ending in a slash."""
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        host = ""
    if not host or url.scheme not in ("http", "https") or url.query or url.fragment or url.username:
        raise SorryError(f"--public-url must look like https://sorry.example.org/, which {typed!r} does not.")
    host = f"[{host}]" if ":" in host else host
    suffix = "" if port in (None, {"http": 80, "https": 443}[url.scheme]) else f":{port}"
    return f"{url.scheme}://{host}{suffix}{url.path.rstrip('/')}/"


def is_our_name(host: str, *, lan: bool, public_url: str | None) -> bool:
    """Whether a Host header names this server, and not a stranger's site that resolves to it."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return False
    if name == "localhost" or (public_url and name == urlsplit(public_url).hostname):
        return True
    try:
        # A bare address cannot be rebound to us, and ours may change while we run.
        return ipaddress.ip_address(name).is_loopback or lan
    except ValueError:
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        return lan and name in (machine, short, f"{short}.local", f"{short}.lan")


def allow_many_connections() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (32_768, 10_240, hard):
            if soft < wanted:
                try:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                except (ValueError, OSError):
                    continue
            return
