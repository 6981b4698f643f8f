"""A table in a line or two, for a list of games."""

from sorry.api.answers import describe, views
from sorry.api.wire.tables import Summary, You
from sorry.game.position import Position
from sorry.table.callers import holder
from sorry.table.digest import Digest


def summary(digest: Digest, key: str | None, language: str) -> Summary:
    caller, position = holder(key, digest.host, digest.seats), Position.parse(digest.position)
    winners = digest.finishes[-1].winners if digest.status == "over" else None
    return Summary(
        id=digest.id,
        status=digest.status,
        game=digest.game,
        you=You(colours=list(caller.colours), host=caller.host),
        board=describe.board(position, digest.seats.keys() - {*position.colours, *digest.gave_up}, winners),
        waiting_for=digest.waiting_for,
        created=digest.created,
        updated=digest.updated,
        **views.score_sheet(digest, position.rules, (), language),
    )
