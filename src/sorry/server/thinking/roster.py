"""The bots on offer, and getting a move from one whatever goes wrong."""

import hashlib
import logging
import os
from collections.abc import Iterable, Mapping

import sorry
from sorry import View
from sorry.bots.registry import CATALOGUE, DEFAULT
from sorry.game.errors import unknown
from sorry.server.schemas import BotOffer, Bots
from sorry.server.thinking.workers import BotFailedError, Workers

log = logging.getLogger(__name__)

# These answer sooner than a message to another process would.
_INSTANT = ("random", "greedy", "tips")
_STAND_IN = "greedy"
_WORKERS_FOR_AN_OWN_BOT = 4


class Roster:
    def __init__(self, own_bots: Mapping[str, str]) -> None:
        self._sources = {entry.name: entry.name for entry in CATALOGUE} | dict(own_bots)
        self._offers = {
            entry.name: BotOffer(name=entry.name, label=entry.label, blurb=entry.blurb, level=entry.level)
            for entry in CATALOGUE
        }
        shared = Workers(min(max(os.cpu_count() or 1, 2), 8), DEFAULT)
        self._workers = {name: shared for name in self._offers if name not in _INSTANT}
        for name, source in own_bots.items():
            self._offers[name] = BotOffer(
                name=name, label=name, blurb="A bot of this server's own.", level=None
            )
            # Processes of its own, so that when it hangs no other bot waits.
            self._workers[name] = Workers(_WORKERS_FOR_AN_OWN_BOT, source)

    @property
    def bots(self) -> Bots:
        return Bots(bots=list(self._offers.values()), default=DEFAULT)

    def offer(self, name: str | None) -> BotOffer:
        """The bot of that name, or the default one. A name is only ever looked up, never loaded."""
        if (name := name or DEFAULT) not in self._offers:
            raise unknown("player", name, ["here", "open", *self._offers])
        return self._offers[name]

    def expect(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self._workers:
                self._workers[name].warm()

    async def choose(self, name: str, view: View, salt: str) -> tuple[str, str | None]:
        """A legal move and, if the bot failed and a stand-in chose it, what to tell the table.

        The same salt gives the same choice, so that taking a move back cannot re-roll a bot.
        """
        if len(view.moves) == 1:
            return str(view.moves[0]), None
        seed = int.from_bytes(hashlib.sha256(salt.encode()).digest()[:4])
        try:
            if name in _INSTANT:
                return str(sorry.bot(name, seed)(view)), None
            if name not in self._workers:
                raise BotFailedError(
                    "is not on this server any more", "Start the server with its --bot again."
                )
            return await self._workers[name].choose(self._sources[name], view, seed), None
        except BotFailedError as failure:
            log.warning("The bot %s %s at: %s\n%s", name, failure.what, view.position, failure.detail)
            stand_in = sorry.bot(_STAND_IN, seed)(view)
            return str(stand_in), f"The bot {name} {failure.what}, so a built-in bot made that move for it."

    def close(self) -> None:
        for workers in set(self._workers.values()):
            workers.close()
