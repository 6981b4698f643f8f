"""What an action leads to outside the log. It is stored with the action, so a crash cannot part the two."""

from collections.abc import Awaitable, Callable, Sequence

from sorry.game.position import result_of
from sorry.table.actions import Action, GaveUp, Moved
from sorry.table.presence import Presence
from sorry.table.state import TableState
from sorry.table.store import NO_SEQUEL, Alarm, Credit, LogEntry, Nudge, Sequel

Scorekeeper = Callable[[TableState], Awaitable[Sequence[Credit]]]
"""Gives the result of a game that has just ended, for each lasting player who was in it."""


async def sequel_to(
    action: Action, entry: LogEntry, before: TableState, presence: Presence, scorekeeper: Scorekeeper
) -> Sequel:
    keys = {seat.key for seat in before.seats.values() if seat.key}
    # Whoever plays over days may put their phone away at any moment, so the sender looks again.
    absent = {key for key in keys if before.pace == "whenever" or not presence.is_looking(key)}
    if not (before.keeps_time or (absent and len(keys) > 1) or _may_end(before, action)):
        return NO_SEQUEL
    after = before.after(action, entry)
    ends = after.game.over and not before.game.over
    due = [*after.colours] if ends else [each for each in after.waiting_for if each not in before.waiting_for]
    told = {after.seats[colour].key: colour for colour in reversed(due) if len(keys) > 1}
    return Sequel(
        credits=await scorekeeper(after) if ends else (),
        alarm=alarm_of(after),
        nudges=[Nudge(colour, "over" if ends else "turn") for key, colour in told.items() if key in absent],
    )


def alarm_of(state: TableState) -> Alarm | None:
    if not state.keeps_time:
        return None
    if state.bot_to_move or state.plays_itself:
        return Alarm(running=True, due=state.updated)
    due = state.turn_began + state.seconds_allowed if state.seconds_allowed else None
    return Alarm(running=state.status == "playing", due=due)


def _may_end(state: TableState, action: Action) -> bool:
    """With a winner, that is."""
    if isinstance(action, Moved):
        return bool(result_of(state.game.position.find_move(action.move)).winners)
    return isinstance(action, GaveUp)
