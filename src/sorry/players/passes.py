"""A device's token, `device.SECRET`, which may end in `.PLAYER` to say who is holding the device."""

import re
from typing import NamedTuple

from sorry.table.keys import fingerprint

_PASS = re.compile(r"device\.([A-Za-z0-9_-]{32,64})(?:\.([0-9a-f]{1,64}))?")


class Pass(NamedTuple):
    secret: str
    player: str | None = None

    @property
    def device(self) -> str:
        """The key that is stored in place of the secret."""
        return fingerprint(self.secret)

    def token_for(self, player: str) -> str:
        return f"device.{self.secret}.{player}"


def read_pass(token: str | None) -> Pass | None:
    """None for a table's own token."""
    found = _PASS.fullmatch(token or "")
    return Pass(*found.groups()) if found else None
