"""A simulation's results in words, as plain text."""

from collections.abc import Sequence

from sorry.coach.intervals import Interval
from sorry.lab.reports.differences import is_shown, not_told_apart
from sorry.lab.reports.figures import Figures
from sorry.lab.simulation.bookkeeping import MOST_MOVES
from sorry.support.text import clean_name


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the rest to the right."""
    first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], rest)]).rstrip() for row in rows]


def span(interval: Interval) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"


def heading(results: Figures) -> str:
    return f"{results.games:,} game{'s' * (results.games != 1)} of {results.rules}, seed {results.seed}"


def labels(results: Figures) -> list[str]:
    """The bots' names, told apart by their team or, if they are alike, by their place in the list."""
    names = [clean_name(bot.name) for bot in results.bots]
    if results.position:
        return [f"{name} ({colour})" for name, colour in zip(names, results.position.colours, strict=True)]
    if results.rules.teams:
        return [f"{name} (team {index % 2 + 1})" for index, name in enumerate(names)]
    return [f"{name} ({index})" if names.count(name) > 1 else name for index, name in enumerate(names, 1)]


def report(results: Figures) -> str:
    rows = [["Bot", "Wins", "Rate", "95% interval", "Bumped", *["Score"] * results.rules.points]]
    for label, bot in zip(labels(results), results.bots, strict=True):
        rows.append([label, f"{bot.wins:,}", f"{bot.rate:.1%}", span(bot.interval), f"{bot.bumped:.1f}"])
        if bot.score is not None:
            margin = f" +/- {bot.score_interval[1] - bot.score:.1f}" if bot.score_interval else ""
            rows[-1].append(f"{bot.score:.1f}{margin}")
    sides = [(label, bot.interval) for label, bot in zip(labels(results), results.bots, strict=True)]
    length, first = results.length, results.first_player
    lines = [
        f"{'Stopped early, after ' * results.interrupted}{heading(results)}",
        *([f"From {results.position}"] if results.position else []),
        "",
        *columns(rows),
        *not_told_apart(sides[:2] if results.rules.teams else sides),
        "",
        f"Length:  {length.mean:.1f} cards on average; median {length.median}; "
        f"nine in ten from {length.p5} to {length.p95}",
        f"         shortest {length.shortest}; longest {length.longest} (game {length.longest_game})",
        f"Bumps:   {results.bumps:.1f} a game",
    ]
    if not results.position:
        has_edge = is_shown(first.interval, first.rate - first.edge)
        edge = f"an edge of {100 * first.edge:+z.1f} points" if has_edge else "so no difference was shown"
        lines.append(f"First:   whoever begins wins {first.rate:.1%} ({span(first.interval)}), {edge}")
    if results.unfinished:
        lines.append(
            f"Stalled: {results.unfinished:,} given up after {MOST_MOVES:,} moves, and won by nobody"
        )
    return "\n".join(lines)
