"""A table in brief, stored so that a list of games need not load every table."""

from typing import Self

from sorry.table.actions import Occupant
from sorry.table.match import Match
from sorry.table.model import Model
from sorry.table.results import Finish, Pace, Standing, Status
from sorry.table.state import TableState


class Digest(Model):
    id: str
    status: Status
    game: int
    position: str
    host: str
    seats: dict[str, Occupant]
    standings: dict[str, Standing]
    finishes: list[Finish]
    gave_up: list[str] = []
    totals: dict[str, int]
    match: Match | None
    pace: Pace
    waiting_for: list[str]
    created: float
    updated: float

    @classmethod
    def of(cls, state: TableState) -> Self:
        return cls(
            id=state.id,
            status=state.status,
            game=state.game_number,
            position=str(state.game.view("spectator").position),
            host=state.host,
            seats=state.seats,
            standings=state.standings,
            finishes=state.finishes,
            gave_up=state.gave_up,
            totals=state.totals,
            match=state.match,
            pace=state.pace,
            waiting_for=state.waiting_for,
            created=state.created,
            updated=state.updated,
        )
