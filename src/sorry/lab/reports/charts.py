"""Charts of simulations. Matplotlib is an extra, so it is imported only to draw."""

from __future__ import annotations

import io
import os
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sorry.coach.intervals import Interval
from sorry.core.board import SIDE
from sorry.game.drawing.layout import GRID, cell_of, on_side, slides
from sorry.game.names import COLOURS
from sorry.lab.reports.differences import is_shown
from sorry.lab.reports.figures import Figures
from sorry.lab.reports.text import heading, labels
from sorry.lab.simulation.plan import Integers
from sorry.lab.simulation.tip_study import Estimate, Study
from sorry.support.arguments import as_path
from sorry.support.errors import SorryError, listed, quoted
from sorry.support.extras import require_extra
from sorry.support.files import write_file

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

FilePath = str | os.PathLike[str]
Bar = tuple[float, Interval, str]  # A rate, its interval and its label.

_ENDINGS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
_INK, _FILLS = "#2b2620", ("#2f6db5", "#e8a33d")  # Told apart in every kind of colour blindness.


def check_chart(path: FilePath) -> None:
    """Call before a long run, so that it is not wasted on a chart that cannot be saved."""
    path = as_path("path", path)
    require_extra("plot", "A chart")
    if path.suffix.lower() not in _ENDINGS:
        raise SorryError(f"A chart's file must end in {listed(_ENDINGS, 'or')}, unlike {quoted(path.name)}.")
    if not path.parent.is_dir():
        raise SorryError(f"There is no folder {str(path.parent)!r} for the chart. Choose another path.")


def plot_results(results: Figures, counts: Integers, even_share: float, path: FilePath) -> None:
    """`counts` are the games of each length."""
    figure, rates, lengths = _two_panels(path, heading(results), height=3.8)
    places, bots = np.arange(len(results.bots), dtype=float), results.bots
    _bars(
        rates, places.tolist(), [(bot.rate, bot.interval, f"{bot.rate:.1%}") for bot in bots], 0.6, _FILLS[0]
    )
    rates.axvline(100 * even_share, color=_INK, linestyle=":", linewidth=1)
    rates.set_yticks(places, labels(results), parse_math=False)
    rates.set(xlabel="Games won, %, with 95% intervals (dotted: an even share)")
    rates.invert_yaxis()
    width = max(1, len(counts) // 80)
    bins = list(range(0, len(counts) + width, width))
    lengths.hist(range(len(counts)), bins, weights=100 * counts / results.games, color=_FILLS[1])
    lengths.set(xlabel=f"Cards in a game (median {results.length.median})", ylabel="Games, %")
    _save(figure, path)


def plot_squares(results: Figures, path: FilePath) -> None:
    figure, *panels = _two_panels(path, heading(results), height=5.2)
    for axes, field in zip(panels, ("landings", "bumps"), strict=True):
        grid = np.full((GRID, GRID), np.nan)
        for each in results.squares:
            x, y = cell_of("red", str(each.square))
            grid[y, x] = getattr(each, field) / results.games
        image = axes.imshow(grid, cmap="viridis", vmin=0)
        for each in results.squares:
            x, y = cell_of("red", str(each.square))
            ink = _INK if grid[y, x] > 0.6 * np.nanmax(grid) else "white"
            axes.text(x, y, str(each.square), ha="center", va="center", fontsize=7, color=ink)
        for colour in COLOURS:
            axes.text(*on_side(colour, 4, 2), f"{colour}\nStart", ha="center", va="center", fontsize=8)
            for slide in slides(colour):
                first, last = (on_side(colour, square % SIDE, 0.85) for square in (slide[0], slide[-1]))
                axes.annotate("", last, first, arrowprops={"arrowstyle": "->", "color": _INK})
        axes.set(title=f"{field.title()} a game (arrows: slides)")
        axes.set_axis_off()
        figure.colorbar(image, ax=axes, shrink=0.8)
    _save(figure, path)


def plot_study(study: Study, path: FilePath) -> None:
    figure, together, alone = _two_panels(path, f"What each tip is worth\n{study.heading}", height=5.6)
    alone.sharex(together)
    for index, table in enumerate(study.tables):
        places = [worth.tip + 0.38 * (index - (len(study.tables) - 1) / 2) for worth in table.tips]
        for axes, field in ((together, "with_others"), (alone, "alone")):
            gains = [getattr(worth, field) for worth in table.tips]
            _bars(axes, places, [*map(_gain_bar, gains)], 0.36, _FILLS[index])
            axes.patches[-1].set_label(f"{table.players} players")
    tips = study.tables[0].tips
    together.set_yticks([tip.tip for tip in tips], [textwrap.fill(f"{t.tip}. {t.text}", 34) for t in tips])
    alone.set_yticks([])
    for axes, title in ((together, "Added to the other five"), (alone, "As the only tip")):
        axes.set(title=title, xlabel="Points of win rate, with 95% intervals")
        axes.invert_yaxis()
    alone.legend(loc="center right", frameon=False)
    _save(figure, path)


def _gain_bar(gain: Estimate) -> Bar:
    text = f"{100 * gain.rate:+z.1f}" if is_shown(gain.interval) else "no difference shown"
    return gain.rate, gain.interval, text


def _two_panels(path: FilePath, title: str, height: float) -> tuple[Figure, Axes, Axes]:
    check_chart(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, height), dpi=110, layout="constrained")
    figure.suptitle(title)
    left, right = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    for axes in (left, right):
        axes.spines[["top", "right"]].set_visible(False)
    return figure, left, right


def _bars(axes: Axes, places: list[float], bars: Sequence[Bar], width: float, fill: str) -> None:
    rates, intervals, texts = zip(*bars, strict=True)
    values, bounds = 100 * np.array(rates), 100 * np.array(intervals).T
    axes.barh(places, values, width, xerr=abs(bounds - values), color=fill, ecolor=_INK, capsize=2)
    for place, text, high in zip(places, texts, bounds[1], strict=True):
        axes.annotate(text, (max(high, 0), place), (4, 0), textcoords="offset points", va="center")
    axes.margins(x=0.16)


def _save(figure: Figure, path: FilePath) -> None:
    image = io.BytesIO()
    figure.savefig(image, format=Path(path).suffix.lower()[1:])
    write_file(path, image.getvalue())
