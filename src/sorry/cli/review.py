"""`sorry review`: a game's lessons, winning chances, turning points, luck and mistakes."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sorry.cli.inputs import JsonFlag, checked_game
from sorry.cli.output import WIDTH, can_print
from sorry.game.game import Game
from sorry.game.history import gave_up
from sorry.support.errors import SorryError, listed
from sorry.support.shell import sorry_command
from sorry.words.message import Message
from sorry.words.render import render

if TYPE_CHECKING:
    from sorry.coach.review_results import Moment, Report, Review, Undone

_COLUMNS = 60
_BARS = "▁▂▃▄▅▆▇█"
_PLAIN_BARS = "_.:-=+*#"
_CAUSES = {"card": ", by the luck of the cards", "choice": ", by that choice", None: ""}


def command(
    records: Annotated[
        list[str],
        typer.Argument(
            metavar="RECORD", help="A record's file, or - for standard input; or several, or a folder."
        ),
    ],
    again: Annotated[
        int | None, typer.Option("--try", metavar="MOVE", help="Play on from a lesson, against the expert.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Review a game: its lessons, the winning chances, the turning points, and the luck and mistakes.

    Each choice is judged on what its player could know then. Several games give each player's results,
    skill and habits.

    \b
    Examples:
      sorry review game.sorry
      sorry review game.sorry --try 12
      sorry review games/
    """
    from sorry.cli.habits import print_progress
    from sorry.coach.review import review

    several = len(records) > 1 or Path(records[0]).expanduser().is_dir()
    if again is not None and (several or as_json or records == ["-"]):
        raise SorryError("--try needs one record's file, and cannot be used with --json.")
    if several:
        print_progress(records, as_json)
        return
    game = checked_game(records[0])
    found = review(game)
    if again is not None:
        _try_again(found, again)
    else:
        print(found.to_json() if as_json else "\n".join(_lines(game, found, records[0])))


def _try_again(review: Review, number: int) -> None:
    from sorry.cli.terminal.leaving import run_and_save
    from sorry.cli.terminal.play import TerminalGame
    from sorry.cli.terminal.saving import SaveFile
    from sorry.cli.terminal.screens import open_screen
    from sorry.cli.terminal.seats import PERSON, Seat, bots_for, names_for
    from sorry.coach.position_view import view_of

    lessons = {each.number: each for report in review.players.values() if report for each in report.lessons}
    if number not in lessons:
        cure = f"Try move {listed(map(str, sorted(lessons)), 'or')}." if lessons else "This game has none."
        raise SorryError(f"There is no lesson at move {number}. {cure}")
    game, own = view_of(lessons[number].position, lessons[number].seen).sample(), lessons[number].move.colour
    seated = {colour: Seat(PERSON if colour == own else "expert") for colour in game.start.colours}
    game.names = names_for(game, seated)
    game.note_hint()  # The answer has been seen.
    table = TerminalGame(game, bots_for(seated, None), open_screen(plain=False, pace=None), SaveFile())
    run_and_save(table, seated, [], keep=True)


def _lines(game: Game, review: Review, path: str) -> Iterator[str]:
    winners = [review.names[colour] for colour in review.winners]
    ending = (
        f"{listed(winners)} won"
        if winners
        else "The game was stopped"
        if game.over
        else "The game is unfinished"
    )
    yield f"{ending} after {_counted(review.moments[-1].number if review.moments else 0, 'move')}."
    if out := [review.names[colour] for colour in gave_up(game)]:
        yield f"{listed(out)} gave up."
    if review.taken_back:
        yield render(Message("report-take-backs", count=review.taken_back))
    judged = any(report and report.choices for report in review.players.values())
    for colour, report in review.players.items():
        if report and (report.lessons or report.best_move):
            yield f"\nLessons for {review.names[colour]}"
            yield from _lessons(report, path)
    for heading, lines in {
        "Chance of winning, from the first move to the last": _graph(review),
        "Luck and choices, in points of winning chance": _players(review),
        "Turning points": _turning_points(review),
        "Mistakes": _mistakes(review),
        "Mistakes of one kind": _repeated(game, review),
    }.items():
        yield f"\n{heading}"
        yield from [*lines] or [
            "  None." if judged or "Mistakes" not in heading else "  No choice was judged."
        ]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _indented(text: str, first: str = "    ") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent="    ")


def _lessons(report: Report, path: str) -> Iterator[str]:
    for lesson in filter(None, [*report.lessons, report.best_move]):
        title = render(Message(f"theme-{lesson.theme}")) if lesson.better else "The best move found"
        yield f"  {title}, at move {lesson.number}."
        points = f"{100 * lesson.worth:.1f} points"
        if lesson.better:
            yield _indented(f"Played {lesson.move}, which gave away {points}.")
            yield _indented(f"Better: {lesson.better}. {lesson.advice.text}")
            record = "FILE" if path == "-" else path
            yield f"    To try again: {sorry_command('review', record, '--try', str(lesson.number))}"
        else:
            yield _indented(f"Played {lesson.move}, which was {points} better than the next best.")
            yield _indented(lesson.advice.text)


def _graph(review: Review) -> Iterator[str]:
    points = [review.start, *(moment.chances for moment in review.moments)]
    columns = min(_COLUMNS, len(points))
    shown = [points[column * (len(points) - 1) // max(columns - 1, 1)] for column in range(columns)]
    levels = _BARS if can_print(_BARS) else _PLAIN_BARS
    for colour in review.start:
        bars = "".join(levels[min(int(point[colour] * len(levels)), len(levels) - 1)] for point in shown)
        yield f"  {colour:7}{points[0][colour]:4.0%} {bars} {points[-1][colour]:4.0%}"


def _players(review: Review) -> Iterator[str]:
    for colour, report in review.players.items():
        name = review.names[colour]
        yield f"  {name}" + f" ({colour})" * (name != colour.title())
        if report is None:
            yield "    Not judged: the record hides this hand."
            continue
        yield f"    {report.luck_text}: {100 * report.luck:+.1f} from the cards."
        choices = _counted(report.choices, "choice")
        faults = [
            _counted(n, grade) for grade in ("slip", "mistake", "blunder") if (n := report.grades[grade])
        ]
        yield _indented(
            f"{report.skill_text}: {100 * report.loss:.1f} given away in {choices},"
            f" with {listed(faults) if faults else 'no mistake'}."
            if report.choices
            else f"{report.skill_text}."
        )
        if report.hinted:
            yield _indented(render(Message("hinted-moves", count=report.hinted)))


def _turning_points(review: Review) -> Iterator[str]:
    for point in review.turning_points:
        moment = next(moment for moment in review.moments if moment.n == point.n)
        yield _indented(f"Move {point.number}, {review.names[moment.colour]}: {moment.move.text}.", "  ")
        change = f"went from {point.before:.0%} to {point.after:.0%}"
        yield _indented(f"{review.names[point.colour]} {change}{_CAUSES[point.cause]}.")


def _mistakes(review: Review) -> Iterator[str]:
    tries: list[tuple[Moment | Undone, str]] = [(moment, "") for moment in review.moments]
    tries += [(undone, " and was taken back") for undone in review.undone]
    for moment, fate in sorted(tries, key=lambda each: each[0].number):
        if (choice := moment.choice) and choice.better:
            cost = f"a {choice.grade} that cost {100 * choice.loss:.1f} points{fate}"
            cost += ", which is not counted" * bool(choice.left_out)
            yield _indented(
                f"Move {moment.number}, {review.names[moment.colour]}: {moment.move}, {cost}.", "  "
            )
            yield _indented(f"Better: {choice.better.text}. {choice.reason}")


def _repeated(game: Game, review: Review) -> Iterator[str]:
    from sorry.coach.progress import performance, progress

    for colour, name in review.names.items():
        for habit in progress([*filter(None, [performance(game, review, colour)])]).habits:
            if habit.count > 1:
                yield _indented(f"{name}, {habit.count} times: {habit.title}. {habit.lesson}", "  ")
