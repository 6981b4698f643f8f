"""`sorry tips`: the usual strategy tips, put to the test."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from sorry.cli.inputs import JsonFlag
from sorry.cli.output import INTERRUPTED
from sorry.cli.simulate import JobsOption, PlotOption, RulesOption, SeedOption


def command(
    rules: RulesOption = "classic",
    games: Annotated[int, typer.Option(metavar="N", help="Games for each version of the bot.")] = 20_000,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonFlag = False,
    plot: PlotOption = None,
) -> None:
    """Measure what each of the six usual tips is worth, with two players and with four.

    The tips bot plays greedy bots with each tip switched off, and with that tip alone, on the same cards.

    \b
    Example:
      sorry tips --games 100000 --seed 1 --plot tips.png
    """
    from sorry.lab.reports.charts import check_chart, plot_study
    from sorry.lab.reports.results import FORMAT
    from sorry.lab.simulation.tip_study import study_tips

    if plot is not None:
        check_chart(plot)
    study = study_tips(rules, games, seed, jobs)
    print(json.dumps({"format": FORMAT, **asdict(study)}, indent=2) if as_json else study)
    if plot is not None:
        plot_study(study, plot)
    if study.interrupted:
        raise typer.Exit(INTERRUPTED)
