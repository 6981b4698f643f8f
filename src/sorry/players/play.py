"""Your play: what the coach found in each of a player's games. It outlives the games."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Self

from pydantic import FiniteFloat, StringConstraints, model_validator

from sorry.coach.progress import Performance
from sorry.players import limits
from sorry.players.store import Entry, PlayerStore
from sorry.table.match import Stakes
from sorry.table.model import Model


class Crossroads(Model):
    """Where a mistake was made."""

    position: str
    seen: str
    match: Stakes | None = None


class PlayedGame(Model):
    """One person's part in one game."""

    id: Annotated[str, StringConstraints(pattern=r"^[ -~]{1,80} (red|blue|yellow|green)$")]
    """A word for the game, the same wherever it is found, then a space and their colour."""
    source: Annotated[str, StringConstraints(pattern=r"^[ -~]{1,80}$")]
    """The table and game, or the record, that it came from."""
    when: FiniteFloat
    hidden: bool = False
    """It is left out, and kept only so that it is not counted again."""
    performance: Performance | None = None
    choices: list[Crossroads] = []
    """One for each of the performance's mistakes."""

    @model_validator(mode="after")
    def _has_figures(self) -> Self:
        if not (self.hidden or self.performance):
            raise ValueError("it needs a performance, unless it is hidden")
        return self

    @property
    def slot(self) -> str:
        """A colour at a source has one part at most."""
        return f"{self.source} {self.id.rpartition(' ')[2]}"

    def without_figures(self, **changes: object) -> Self:
        return self.model_copy(update={"performance": None, "choices": [], **changes})

    def entry(self, player: str) -> Entry:
        return Entry(player, "play", self.id, self.model_dump_json(exclude_defaults=True))


async def parts_of(store: PlayerStore, player: str) -> list[PlayedGame]:
    """The oldest first."""
    entries = await store.entries("play", players=[player])
    return sorted(
        (PlayedGame.model_validate_json(each.value) for each in entries), key=lambda part: part.when
    )


async def add_parts(store: PlayerStore, player: str, parts: Sequence[PlayedGame]) -> None:
    """Those that are not there yet. Past the limits, the oldest make room."""
    kept, new = {part.id: part for part in await parts_of(store, player)}, set()
    slots = {part.slot for part in kept.values()}
    for offered in parts:
        if offered.slot not in slots:
            # The same game from elsewhere counts once.
            part = offered.without_figures(id=offered.slot, hidden=True) if offered.id in kept else offered
            kept[part.id] = part
            new.add(part.id)
            slots.add(offered.slot)
    entries = [part.entry(player) for part in sorted(kept.values(), key=lambda part: -part.when)]
    sizes = accumulate(len(entry.value) for entry in entries[: limits.PLAY_GAMES])
    room = sum(size <= limits.PLAY_BYTES for size in sizes)
    await store.put([entry for entry in entries[:room] if entry.key in new], replace=False)
    await store.drop([entry for entry in entries[room:] if entry.key not in new])
