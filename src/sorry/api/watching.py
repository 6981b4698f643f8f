"""Following a table as it changes."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn

from sorry.api.visit import Visit, key_at
from sorry.api.wire.tables import Reaction, ViewPush
from sorry.players.passes import read_pass
from sorry.table.decisions import seating
from sorry.table.errors import RefusedError
from sorry.table.presence import Watcher
from sorry.words.message import Message
from sorry.words.render import render


async def watch(
    visit: Visit, watcher: Watcher, push: Callable[[ViewPush | Reaction], Awaitable[None]]
) -> NoReturn:
    """Push a view at once and after every change, until a refusal."""
    state, game, events_sent, is_device = visit.state, 0, 0, read_pass(visit.call.token) is not None
    # Coming back ends a loan that others made. With a full disk it stays, but the player can still watch.
    with suppress(RefusedError):
        await visit.store(seating.reclaim)
    while True:
        await watcher.wake.wait()
        watcher.wake.clear()
        if watcher.view_due:
            if is_device:
                await key_at(visit.call, visit.table)  # It may have been removed.
            watcher.view_due = False
            view = visit.view(events_sent if game == state.game_number else 0)
            game, events_sent = view.game, view.event_count
            await push(ViewPush(view=view))
        while watcher.reactions:
            colour, reaction = watcher.reactions.popleft()
            text = render(Message(f"reaction-{reaction}"), visit.language)
            await push(Reaction(colour=colour, reaction=reaction, text=text))
