"""From the form for a new table to the first action in its log."""

from sorry.api.answers import records
from sorry.api.wire.forms import NewTable
from sorry.game.names import COLOURS
from sorry.game.position import read_under
from sorry.game.rules import Rules
from sorry.support.errors import unknown
from sorry.table import keys
from sorry.table.actions import Opened
from sorry.table.decisions.seating import Wanted, occupants
from sorry.table.errors import RefusedError
from sorry.table.match import Goal
from sorry.table.runner import Runner
from sorry.table.state import first_game
from sorry.words.message import Message


async def open_table(form: NewTable, host: str, runner: Runner) -> Opened:
    for colour in (*form.seats, *form.names):
        if colour not in COLOURS:
            raise unknown("colour", colour, COLOURS)
    if strays := sorted(colour for colour in form.players if form.seats.get(colour) != "here"):
        raise RefusedError("invalid", f"There is a player for {strays[0]!r}, which is not a 'here' seat.")
    if strays := sorted(set(form.names) - set(form.seats)):
        raise RefusedError("invalid", f"There is a name for {strays[0]!r}, which is not among the seats.")
    wanted = {
        colour: Wanted(player, form.names.get(colour, ""), form.faces.get(colour))
        for colour, player in form.seats.items()
    }
    seats = occupants(wanted, {}, host, runner)
    people = sum(seat.kind != "bot" for seat in seats.values())
    opened = Opened(
        rules=str(Rules.parse(form.rules or "classic")),
        seats=seats,
        host=host,
        code=keys.new_code(),
        coach=people <= 1 if form.coach is None else form.coach,
        secret=keys.new_secret().hex(),
        first=form.first,
        hinted=form.hinted,
        pace=form.pace,
        clock=form.clock,
        lend_after=form.lend_after,
        match=Goal(**dict(form.match)) if form.match else None,
    )
    if form.at is not None and form.record is None:
        raise RefusedError("invalid", "'at' is a point in a record, so send 'record' with it.")
    if form.position is not None or form.record is not None:
        await _play_on(form, opened, runner)
    game = first_game(opened)
    if game.over:
        raise RefusedError("invalid", Message("already-won"))
    if form.rules and str(game.rules) != opened.rules:
        raise RefusedError(
            "invalid", f"That game is played by the rules {str(game.rules)!r}. Leave 'rules' out."
        )
    if set(game.position.colours) != set(seats):
        raise RefusedError(
            "invalid", f"That game needs a seat for each of {', '.join(game.position.colours)}, and no other."
        )
    if form.lend_after and form.pace != "whenever":
        raise RefusedError(
            "invalid", "'lend_after' is for the pace 'whenever'. Leave it out, or choose that pace."
        )
    if form.match and (
        bool(form.match.wins) == bool(form.match.points) or (form.match.points and not game.rules.points)
    ):
        raise RefusedError("invalid", "Give a match either 'wins' or, if the rules have points, 'points'.")
    opened.rules = str(game.rules)
    opened.seats = {colour: seats[colour] for colour in game.position.colours}
    return opened


async def _play_on(form: NewTable, opened: Opened, runner: Runner) -> None:
    if form.position is not None and form.record is not None:
        raise RefusedError("invalid", "Play on from a position or from a record, not from both.")
    if form.first is not None:
        raise RefusedError(
            "invalid", "A position or a record already says whose turn it is. Leave 'first' out."
        )
    if form.position is not None:
        opened.position = str(read_under(Rules.parse(opened.rules), form.position))
    else:
        point = await runner.compute("opening", records.point_in, form.record, form.at)
        opened.position, opened.discards, opened.hands = point
