"""Proof of being whoever runs the server: only they can read the key in its folder or database."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

from sorry.support.errors import SorryError

_KEY_FILE = "owner.key"
KEY_BYTES = 32

KeySource = Path | bytes
"""A data folder, or the key that a database keeps."""


def _read_key(folder: Path) -> bytes | None:
    with suppress(OSError):
        if len(key := (folder / _KEY_FILE).read_bytes()) == KEY_BYTES:
            return key
    return None


def _new_key(folder: Path) -> bytes:
    key = secrets.token_bytes(KEY_BYTES)
    try:
        with open(folder / _KEY_FILE, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(key)
    except OSError as error:
        raise SorryError(
            f"Cannot write in {folder}: {error.strerror}. Run this as the server's user."
        ) from None
    return key


def _key(source: KeySource) -> bytes:
    return source if isinstance(source, bytes) else _read_key(source) or _new_key(source)


def _signed(key: bytes, table_id: str, host: str) -> str:
    # The present host is signed too, so a link stops working once it has replaced them.
    return hmac.new(key, f"{table_id} {host}".encode(), "sha256").hexdigest()[:32]


def recovery_key(source: KeySource, table_id: str, host: str) -> str:
    return _signed(_key(source), table_id, host)


def is_recovery_key(source: KeySource, table_id: str, host: str, given: str) -> bool:
    key = source if isinstance(source, bytes) else _read_key(source)
    return key is not None and hmac.compare_digest(
        _signed(key, table_id, host).encode(), given.encode(errors="replace")
    )


def owner_key(source: KeySource) -> str:
    """For the address that `sorry` opens. Loopback proves nothing, since a tunnel comes from there too."""
    return _signed(_key(source), "", "owner")


def is_owner_key(source: KeySource, given: str) -> bool:
    return is_recovery_key(source, "", "owner", given)
