"""A row for each game, streamed to a CSV or Parquet file."""

import csv
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorry.core.board import NOBODY, partner_of
from sorry.game.names import COLOURS
from sorry.lab.simulation.bookkeeping import BUMPED, CARDS, OUTCOME_SIZE, SCORES, WON_BY
from sorry.lab.simulation.plan import Integers, Plan
from sorry.lab.simulation.tally import in_rota
from sorry.support.errors import SorryError, quoted
from sorry.support.extras import require_extra
from sorry.support.files import replacing

Write = Callable[[int, Integers], None]
"""Takes the number of a game, from 0, and the outcomes of it and those after it."""

_GAMES_IN_A_GROUP = 65_536


@contextmanager
def per_game_file(plan: Plan, path: str | os.PathLike[str]) -> Iterator[Write]:
    """The file appears whole when the run ends. After an error, an older one is still there."""
    ending = Path(path).suffix.lower()
    if ending not in (".csv", ".parquet"):
        raise SorryError(f"A file of games must end in .csv or .parquet, unlike {quoted(Path(path).name)}.")
    if ending == ".parquet":
        require_extra("parquet", "A .parquet file")
    with replacing(path) as draft, (_csv if ending == ".csv" else _parquet)(plan, draft) as write:
        yield write


def _columns(plan: Plan, start: int, outcomes: Integers) -> dict[str, NDArray[Any]]:
    games, seats = len(outcomes), [*map(COLOURS.index, plan.start.colours)]
    sides = np.full(NOBODY + 1, None, object)
    for colour, name in enumerate(COLOURS):
        sides[colour] = "+".join(COLOURS[colour & 1 :: partner_of(0)]) if plan.rules.teams else name
    names = np.array([player.name for player in plan.players], object)
    sitting = in_rota(names[plan.rota.colours.argsort(axis=1)], start, games)
    columns = {
        "game": np.arange(start + 1, start + games + 1),
        "winner": sides[outcomes[:, WON_BY]],
        "first": np.array(COLOURS, object)[in_rota(plan.rota.first, start, games)],
        "length": outcomes[:, CARDS],
        "bumps": outcomes[:, [BUMPED + seat for seat in seats]].sum(axis=1),
    }
    columns |= {COLOURS[seat]: sitting[:, index] for index, seat in enumerate(seats)}
    columns |= {f"{COLOURS[seat]}_bumped": outcomes[:, BUMPED + seat] for seat in seats}
    return columns | {
        f"{COLOURS[seat]}_score": outcomes[:, SCORES + seat] for seat in seats * plan.rules.points
    }


def _no_games(plan: Plan) -> dict[str, NDArray[Any]]:
    return _columns(plan, 0, np.empty((0, OUTCOME_SIZE), np.int64))


@contextmanager
def _csv(plan: Plan, path: Path) -> Iterator[Write]:
    def write(start: int, outcomes: Integers) -> None:
        text = io.StringIO()  # One write, so that Ctrl-C leaves no half of a row.
        rows = zip(*(column.tolist() for column in _columns(plan, start, outcomes).values()), strict=True)
        csv.writer(text, lineterminator="\n").writerows(rows)
        file.write(text.getvalue())

    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(_no_games(plan)) + "\n")
        yield write


@contextmanager
def _parquet(plan: Plan, path: Path) -> Iterator[Write]:
    import pyarrow
    from pyarrow import parquet

    kinds = {
        name: "string" if column.dtype == object else "int64" for name, column in _no_games(plan).items()
    }
    schema, group = pyarrow.schema(kinds), list[Any]()

    def flush() -> None:
        writer.write_table(pyarrow.Table.from_batches(group, schema))
        group.clear()

    def write(start: int, outcomes: Integers) -> None:
        group.append(pyarrow.RecordBatch.from_pydict(_columns(plan, start, outcomes), schema))
        if len(group) * len(outcomes) >= _GAMES_IN_A_GROUP or len(group) >= 1000:
            flush()

    with parquet.ParquetWriter(path, schema) as writer:
        yield write
        flush()
