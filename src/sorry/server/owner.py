"""Proof of being whoever runs the server: only they can read the key in its folder or database."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

from sorry.support.errors import SorryError

KEY_BYTES = 32

KeySource = Path | bytes
"""A data folder, or the key that a database keeps."""


def _key_in(folder: Path) -> bytes:
    """Read each time, and made again if it is missing, so that deleting it ends the old links at once."""
    path = folder / "owner.key"
    with suppress(OSError):
        if len(key := path.read_bytes()) == KEY_BYTES:
            return key
    try:
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(key := secrets.token_bytes(KEY_BYTES))
    except OSError as error:
        raise SorryError(
            f"Cannot write in {folder}: {error.strerror}. Run this as the server's user."
        ) from None
    return key


def recovery_key(source: KeySource, table_id: str, host: str) -> str:
    """The present host is signed too, so a link stops working once it has replaced them."""
    key = source if isinstance(source, bytes) else _key_in(source)
    return hmac.new(key, f"{table_id} {host}".encode(), "sha256").hexdigest()[:32]


def is_recovery_key(source: KeySource, table_id: str, host: str, given: str) -> bool:
    with suppress(SorryError):
        return hmac.compare_digest(
            recovery_key(source, table_id, host).encode(), given.encode(errors="replace")
        )
    return False


def owner_key(source: KeySource) -> str:
    """For the address that `sorry` opens. Loopback proves nothing, since a tunnel comes from there too."""
    return recovery_key(source, "", "owner")


def is_owner_key(source: KeySource, given: str) -> bool:
    return is_recovery_key(source, "", "owner", given)
