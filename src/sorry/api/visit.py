"""A caller at a table."""

from collections.abc import Callable
from typing import NamedTuple

from sorry.api.answers.views import table_view
from sorry.api.host import Call, Host
from sorry.api.wire.tables import TableView
from sorry.players.passes import read_pass
from sorry.table import keys
from sorry.table.actions import Action
from sorry.table.bot_turns import Decision
from sorry.table.callers import Caller
from sorry.table.errors import unknown_token
from sorry.table.runner import Runner
from sorry.table.state import TableState
from sorry.table.table import Table

Check = Callable[[Caller], None]
"""Refuses a caller who may not ask for this."""


def anyone(_: Caller) -> None:
    pass


class Visit(NamedTuple):
    """Its token has been checked. Get one from `arrive`."""

    call: Call[Host]
    table: Table
    key: str | None
    caller: Caller
    check: Check

    @property
    def state(self) -> TableState:
        return self.table.state

    @property
    def runner(self) -> Runner:
        return self.call.host.tables.runner

    @property
    def language(self) -> str:
        return self.call.language

    def view(self, events_after: int = 0) -> TableView:
        return table_view(self.table, self.table.caller(self.key), self.language, events_after)

    async def store(self, decide: Decision) -> None:
        # The caller may lose their seat while they wait for the table.
        def checked(state: TableState, caller: Caller) -> Action | None:
            self.check(caller)
            return decide(state, caller)

        await self.table.act(self.key, checked)

    async def act(self, decide: Decision, *, wait: bool = True) -> TableView:
        """`wait` gives the bots that move next a moment to do so."""
        await self.store(decide)
        if wait:
            await self.table.bots.wait()
        return self.view()


def key_of(token: str | None) -> str | None:
    return keys.fingerprint(token) if token else None


async def key_of_stored(host: Host, table_id: str, token: str | None) -> str | None:
    """For a table that need not be in memory, and may be damaged."""
    shown = read_pass(token)
    key = await host.players.seats.key_at(table_id, shown, works=bool) if shown else None
    return key or key_of(token)


async def key_at(call: Call[Host], table: Table) -> str | None:
    """That of the table's own token or, for a device's, the one that its player has there."""
    if not (shown := read_pass(call.token)):
        return key_of(call.token)
    if key := await call.host.players.seats.key_at(table.state.id, shown, table.state.admits):
        return key
    raise unknown_token()


async def arrive(call: Call[Host], table_id: str, check: Check = anyone) -> Visit:
    """With no token, as a spectator."""
    table = await call.host.tables.table(table_id)
    key = await key_at(call, table)
    return Visit(call, table, key, table.admit(key), check)
