"""`sorry simulate`: bots against each other, many times."""

import signal
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from sorry import SorryError
from sorry.cli.completion import complete_bots, complete_rules
from sorry.cli.inputs import JsonFlag
from sorry.cli.output import INTERRUPTED

RulesOption = Annotated[
    str,
    typer.Option(
        metavar="R", help="The rules, such as classic,teams or fire-ice.", autocompletion=complete_rules
    ),
]
SeedOption = Annotated[
    str | None,
    typer.Option(
        metavar="S", help="A number or text that makes the run repeatable. By default, a new one is shown."
    ),
]
JobsOption = Annotated[int | None, typer.Option(metavar="J", help="Cores to use. By default, all.")]
ClusterOption = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")]
PlotOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Also draw a chart: .png, .svg or .pdf.")
]


def command(
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="R",
            help="The rules, such as classic,teams or fire-ice. By default, the position's, or classic.",
            autocompletion=complete_rules,
        ),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,C,D]",
            help="Two to four of gentle, random, greedy, tips, expert, or your own as file.py:function "
            "or module:function. In teams, A and C play B and D.",
            autocompletion=complete_bots,
        ),
    ] = "greedy,random",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 10_000,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    as_json: JsonFlag = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each bot.")] = False,
    plot: PlotOption = None,
    record: Annotated[
        int | None, typer.Option(metavar="N", help="Only print the record of game N of this seed.")
    ] = None,
    position: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Begin every game here. The bots take its colours in order."),
    ] = None,
    per_game: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also write a row for each game: .csv or .parquet.")
    ] = None,
    heat_map: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also draw landings and bumps on the board.")
    ] = None,
) -> None:
    """Play bots against each other, and report who wins how often.

    Seats and the first player are rotated. The same seed gives the same result on any number of cores.
    Ctrl-C or SIGTERM reports the games so far.

    \b
    Examples:
      sorry simulate --bots tips,greedy --games 100000 --seed 1
      sorry simulate --rules fire-ice --bots my_bot.py:choose,greedy,greedy --json
      sorry simulate --bots tips,greedy --seed 1 --record 17 > game.sorry
      sorry simulate --games 100000 --per-game games.csv --heat-map board.png
    """
    if as_json and as_csv:
        raise SorryError("--json and --csv both print the results. Keep one.")
    if record is not None:
        if as_json or as_csv or plot or per_game or heat_map:
            raise SorryError(
                "--record prints one game and no results. "
                "Leave out --json, --csv, --plot, --per-game and --heat-map."
            )
        print(_record(rules, bots, seed, position, record), end="")
        return
    from sorry.lab.reports.charts import check_chart
    from sorry.lab.simulation.simulate import simulate

    for chart in (plot, heat_map):
        if chart is not None:
            check_chart(chart)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with redirect_stdout(sys.stderr):  # A user's file may print as it loads.
        results = simulate(
            rules, bots, games, seed, jobs=jobs, cluster=cluster, position=position, per_game=per_game
        )
    print(results.to_json() if as_json else results.to_csv().rstrip() if as_csv else results)
    if plot is not None:
        results.plot(plot)
    if heat_map is not None:
        results.heat_map(heat_map)
    if results.interrupted:
        raise typer.Exit(INTERRUPTED)


def _record(rules: str | None, bots: str, seed: str | None, position: str | None, number: int) -> str:
    from sorry.lab.simulation.plan import make_plan, whole_number
    from sorry.lab.simulation.replay import replay

    if seed is None:
        raise SorryError("--record needs the run's --seed, which is on the first line of its report.")
    with redirect_stdout(sys.stderr):
        return replay(
            make_plan(rules, bots, seed, position), whole_number("A game's number", number) - 1
        ).record()
