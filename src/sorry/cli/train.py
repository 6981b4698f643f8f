"""`sorry train`: make the expert's weights from nothing, or a rival to it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sorry.bots.registry import usual_name
from sorry.cli.completion import complete_rules
from sorry.cli.output import INTERRUPTED, complain
from sorry.core.rng import MASK
from sorry.game.names import COLOURS
from sorry.game.opening import opening
from sorry.game.rules import Rules
from sorry.support.errors import SorryError, quoted, unknown
from sorry.support.extras import require_numba
from sorry.support.seeds import number_from
from sorry.support.text import words_of

if TYPE_CHECKING:
    from sorry.lab.training.recipe import Course

_GAMES = 4000


def command(
    out: Annotated[Path, typer.Option(help="The folder for checkpoints and weights.npz.")] = Path(
        "sorry-training"
    ),
    only: Annotated[
        str, typer.Option(metavar="NAMES", help="Only these networks, such as classic-draw-two.")
    ] = "",
    scale: Annotated[
        float, typer.Option(min=0, max=1000, help="Train for this share of the usual length.")
    ] = 1.0,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed gives the same weights.")] = "0",
    replace: Annotated[
        bool, typer.Option("--replace", help="Write over another run's weights and checkpoints.")
    ] = False,
    further: Annotated[
        bool, typer.Option("--further", help="Begin with the expert's networks, and skip the early stages.")
    ] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use.  [default: all]")] = None,
    against: Annotated[
        str | None, typer.Option(metavar="expert", help="Train a rival to the expert, and measure its gain.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="R", help="The rival's rules.  [default: classic]", autocompletion=complete_rules
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The rival's players.  [default: 2, or 4 in teams]")
    ] = None,
    width: Annotated[
        int | None,
        typer.Option(metavar="N", help="Units in the rival's first layer.  [default: the expert's]"),
    ] = None,
    depth: Annotated[
        int | None, typer.Option(metavar="1|2", help="The rival's layers.  [default: the expert's]")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=f"Games to measure the rival.  [default: {_GAMES}]")
    ] = None,
) -> None:
    """Train the expert by self-play. Run the same command again to resume after Ctrl-C or a crash.

    To play with the result, set SORRY_WEIGHTS to its weights.npz.

    \b
    Examples:
      sorry train --only classic-draw-two --scale 0.1
      sorry train --against expert --rules classic,points --players 4 --width 384
    """
    require_numba("Training")
    from sorry.bots.expert.weights import MARGINS, SETTING, read_weights, unpack
    from sorry.lab.training.duel import duel
    from sorry.lab.training.run import train, trainers_for

    if against is not None:
        courses = [_rival(against, only, rules, players, width, depth)]
    elif {rules, players, width, depth, games} != {None}:
        raise SorryError(
            "--rules, --players, --width, --depth and --games are for a rival. Add --against expert."
        )
    else:
        courses = _courses(words_of(only), further=further)
    jobs, (family, _, _, expert, game) = jobs or os.cpu_count() or 1, courses[0]
    number = number_from(seed) & MASK
    trainers = trainers_for(out, courses, number, scale, replace=replace)
    _compile(with_duel=against is not None, with_margins=courses[-1].family == MARGINS)
    with _progress("Training") as report:
        path = train(out, trainers, jobs, report)
    print(f"The weights are in {path}. To play with them, set {SETTING} to that path.", flush=True)
    if game and expert is not None:
        with _progress("Measuring") as report:
            gain = duel(
                *game, unpack(read_weights(path))[family], expert, games or _GAMES, number, jobs, report
            )
        print(gain)


def _courses(names: list[str], *, further: bool) -> list[Course]:
    from sorry.bots.expert.weights import NETWORKS, network_of
    from sorry.lab.training.recipe import Course, further_stages, stages

    for name in set(names) - set(map(str, NETWORKS)):
        raise unknown("network", name, map(str, NETWORKS))
    return [
        Course(family, further_stages(family), network_of(family))
        if further
        else Course(family, stages(family))
        for family in NETWORKS
        if not names or str(family) in names
    ]


def _rival(
    against: str, only: str, rules: str | None, players: int | None, width: int | None, depth: int | None
) -> Course:
    from sorry.lab.training.recipe import for_a_rival

    if usual_name(against) != "expert":
        raise SorryError(
            f"A rival can only be trained against the expert, not {quoted(against)}. Write --against expert."
        )
    if only:
        raise SorryError(
            "A rival is one network, for one game. Leave out --only, and give --rules and --players."
        )
    start = opening(Rules.parse(rules or "classic"), players)
    return for_a_rival(start.rules, sum(1 << COLOURS.index(colour) for colour in start.colours), width, depth)


@contextmanager
def _progress(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    with Progress(*Progress.get_default_columns(), TimeElapsedColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task(label, total=None)
        try:
            yield lambda done, total: bar.update(task, completed=done, total=total)
        except KeyboardInterrupt:
            bar.stop()
            complain("Stopped, with checkpoints saved. Run the same command to resume.")
            raise typer.Exit(INTERRUPTED) from None


def _compile(*, with_duel: bool, with_margins: bool) -> None:
    """In a thread that Ctrl-C leaves behind, since the compiler cannot be interrupted."""
    from sorry.lab.simulation.workers import result_of
    from sorry.lab.training.duel import compile_the_duel, play_duel
    from sorry.lab.training.self_play import play_games
    from sorry.lab.training.trainer import compile_the_trainer

    try:
        with play_games.announced():
            result_of(ThreadPoolExecutor(1).submit(compile_the_trainer, with_margins=with_margins))
        if with_duel:
            with play_duel.announced():
                result_of(ThreadPoolExecutor(1).submit(compile_the_duel))
    except KeyboardInterrupt:
        complain("Stopped before training began.")
        os._exit(INTERRUPTED)
