"""`sorry tournament`: everyone against everyone."""

import json
import signal
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Annotated

import typer

from sorry.cli.completion import complete_bots
from sorry.cli.inputs import JsonFlag
from sorry.cli.output import INTERRUPTED
from sorry.cli.simulate import ClusterOption, JobsOption, RulesOption, SeedOption


def command(
    rules: RulesOption = "classic",
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,C...]",
            help="Two or more, named as for simulate. In teams, each bot partners itself.",
            autocompletion=complete_bots,
        ),
    ] = "gentle,random,greedy,tips",
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pair.")] = 10_000,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play every bot against every other on the same cards, and rate them.

    \b
    Example:
      sorry tournament --bots random,greedy,tips,my_bot.py:choose --games 2000 --seed 1
    """
    from sorry.lab.reports.results import FORMAT
    from sorry.lab.simulation.tournament import play_tournament

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with redirect_stdout(sys.stderr):  # A user's file may print as it loads.
        played = play_tournament(rules, bots, games, seed, jobs, cluster)
    print(json.dumps({"format": FORMAT, **asdict(played)}, indent=2) if as_json else played)
    if played.interrupted:
        raise typer.Exit(INTERRUPTED)
