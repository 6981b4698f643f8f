"""A caller who has shown a device's token, and the lasting players who are on that device."""

import re
from functools import partial
from typing import NamedTuple

from sorry.api.host import Call, Host
from sorry.players.passes import Pass, read_pass
from sorry.players.players import Player, Players, named, no_such_player
from sorry.table.errors import RefusedError

# Each browser claims to be those after it, too.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
}
_SYSTEMS |= {"Windows": "Windows", "Linux": "Linux"}
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}


class Device(NamedTuple):
    call: Call[Host]
    shown: Pass
    here: dict[str, Player]
    """Its players by id, the oldest first."""

    @property
    def players(self) -> Players:
        return self.call.host.players

    @property
    def label(self) -> str:
        """Enough for its owner to tell it from their others, such as `iPhone Safari`."""
        agent = self.call.headers.get("user-agent", "")
        found = (
            next((name for pattern, name in names.items() if re.search(pattern, agent)), "")
            for names in (_SYSTEMS, _BROWSERS)
        )
        return " ".join(found).strip()

    def player(self, player_id: str) -> Player:
        """One who is on another device is refused just as one who does not exist."""
        if player_id not in self.here:
            raise no_such_player()
        return self.here[player_id]

    async def choose(self, player_id: str | None, name: str, face: str | None, colour: str | None) -> Player:
        """That player, or else the one of that name, who is made if need be. They keep what they lacked."""
        player = self.player(player_id) if player_id else None
        if player is None or (name and not player.name and named(self.here.values(), name)):
            allowance = partial(self.call.host.limited, "players", self.call.client)
            player = await self.players.find_or_add(self.shown.device, self.label, name, allowance)
        self.here[player.id] = player = await self.players.change(
            player, name=player.name or name, face=face or player.face, colour=player.colour or colour
        )
        return player


async def device_of(call: Call[Host]) -> Device | None:
    shown = read_pass(call.token)
    return Device(call, shown, await call.host.players.on_device(shown.device)) if shown else None


async def known_device(call: Call[Host]) -> Device:
    if device := await device_of(call):
        return device
    words = "Send a device's token, which is 'device.' and 32 to 64 random letters and digits of your own."
    raise RefusedError("unidentified", words, code="token")
