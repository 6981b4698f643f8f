"""One running server, as the operations see it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from sorry.api.host import Limit
from sorry.api.wire.about import ChangeReach, Health, ReachBefore, ReachInfo
from sorry.api.wire.notifications import Subscription
from sorry.players.players import Players
from sorry.server import owner
from sorry.server.limits import Client, Limits
from sorry.server.network.access import Access
from sorry.server.network.addresses import DEFAULT_PORT
from sorry.server.push.sender import Sender
from sorry.server.settings import Settings
from sorry.server.storage.sql_store import SqlStore
from sorry.server.workers.runner import ProcessRunner
from sorry.support.shell import sorry_command
from sorry.table.errors import RefusedError
from sorry.table.tables import Tables
from sorry.words.message import Message


@dataclass(frozen=True)
class Site:
    settings: Settings
    access: Access
    store: SqlStore
    runner: ProcessRunner
    tables: Tables
    players: Players
    sender: Sender
    limits: Limits
    owner_key: owner.KeySource

    @asynccontextmanager
    async def limited(self, limit: Limit, client: Client) -> AsyncIterator[None]:
        if limit == "waiting":
            with self.limits.socket(client):
                yield
        elif limit == "codes":
            # Paid for in advance, so that codes sent all at once are counted too. Nobody is exempt.
            await self.limits.wrong_codes.spend(client.address)
            yield
            await self.limits.wrong_codes.refund(client.address)
        else:
            self.limits.allowances[limit].charge(client)
            yield

    def invitation_address(self) -> str | Message:
        if address := self.access.address:
            return address
        if self.access.lan:
            return Message("advice-no-network")
        # The same port and folder, or the page would lose its seats and the server its games.
        port = [] if self.access.port == DEFAULT_PORT else ["--port", str(self.access.port)]
        return Message("advice-use-lan", command=sorry_command("serve", "--lan", *port, *self.settings.flags))

    def is_owner(self, key: str | None) -> bool:
        return owner.is_owner_key(self.owner_key, key or "")

    def is_recovery_key(self, table_id: str, host: str, key: str) -> bool:
        return owner.is_recovery_key(self.owner_key, table_id, host, key)

    async def change_access(self, form: ChangeReach) -> ReachInfo:
        access = self.access
        if self.settings.public_url or not self.is_owner(form.key):
            raise RefusedError("forbidden", Message("reach-not-owner"))
        if form.tunnel is not None:
            access.set_tunnel(form.tunnel)
        if form.wifi is not None:
            access.set_lan(form.wifi)
        await asyncio.to_thread(access.remember)
        before = ReachBefore(wifi=access.lan_before, tunnel=access.tunnel_before)
        return ReachInfo(
            wifi=access.lan,
            wifi_fixed=self.settings.lan,
            phone_seen=access.phone_seen,
            tunnel=access.public_url,
            port=access.port,
            before=before if before.wifi or before.tunnel else None,
        )

    async def health(self) -> Health:
        await self.store.check()
        return Health(status="ok", tables=len(self.tables), sockets=self.limits.sockets)

    async def push_key(self) -> str:
        return await self.sender.public_key()

    async def check_subscription(self, subscription: Subscription) -> None:
        await self.sender.check(subscription)
