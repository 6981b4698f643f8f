"""`sorry review` of several games: each player's results, skill, luck and habits."""

import json
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sorry.cli.inputs import checked_game
from sorry.cli.output import WIDTH
from sorry.coach.as_json import FORMAT
from sorry.coach.progress import Performance, Progress, performance, progress
from sorry.coach.review import review
from sorry.game.game import Game
from sorry.lab.simulation.progress import progress_bar
from sorry.support.errors import SorryError
from sorry.support.text import clean_name, fold
from sorry.words.message import Message
from sorry.words.render import render

_HABITS_SHOWN = 5


@dataclass
class _Player:
    name: str
    records: list[str] = field(default_factory=list)
    games: list[Performance] = field(default_factory=list)


def print_progress(given: list[str], as_json: bool) -> None:
    players: dict[str, _Player] = {}
    games = _games(given)
    with progress_bar(len(games), None) as advance:
        for path, game in games:
            found = review(game)
            for colour, name in found.names.items():
                if played := performance(game, found, colour):
                    player = players.setdefault(fold(name), _Player(name))
                    player.records.append(path)
                    player.games.append(played)
            advance(1)
    summaries = [(player, progress(player.games)) for player in players.values()]
    summaries.sort(key=lambda pair: -pair[1].games)
    if as_json:
        each = [{"name": one.name, "records": one.records, **asdict(found)} for one, found in summaries]
        print(json.dumps({"format": FORMAT, "players": each}))
    else:
        print("\n\n".join("\n".join(_lines(*pair)) for pair in summaries))


def _paths(given: str) -> list[str]:
    folder = Path(given).expanduser()
    if not folder.is_dir():
        return [given]
    files = [
        path for path in folder.iterdir() if path.suffix.lower() in (".sorry", ".txt") and path.is_file()
    ]
    return [str(path) for path in sorted(files, key=lambda path: (path.stat().st_mtime, path.name))]


def _games(given: list[str]) -> list[tuple[str, Game]]:
    """A record that cannot be read is named and left out, and one that is there twice counts once."""
    games: dict[str, tuple[str, Game]] = {}
    for path in (path for each in given for path in _paths(each)):
        try:
            game = checked_game(path)
            games.setdefault(game.record(), (path, game))
        except SorryError as error:
            print(f"Left out {clean_name(Path(path).name)}. {error}", file=sys.stderr)
    if not games:
        raise SorryError("There is no record to review. Name some, or a folder of .sorry or .txt files.")
    return [*games.values()]


def _lines(player: _Player, found: Progress) -> Iterator[str]:
    yield f"{player.name}: {found.games} game{'s' * (found.games != 1)}"
    for heading, scores in ("Against", found.by_opponents), ("Under", found.by_rules):
        yield from (f"  {heading} {score.label}: won {score.wins} of {score.games}" for score in scores)
    if skill := found.skill:
        least, most = (f"{100 * bound:.0f}" for bound in skill.interval)
        trend = render(Message(f"trend-{found.trend or 'unknown'}"))
        yield f"  Skill {100 * skill.value:.0f} of 100, likely {least} to {most}. {trend}"
    if found.hinted:
        yield f"  {render(Message('hinted-moves', count=found.hinted))}"
    yield f"  {found.luck_text}: better cards than {found.luck_percentile:.0%} of such runs."
    for habit in found.habits[:_HABITS_SHOWN]:
        yield f"  {habit.title}: {habit.count} missed, costing {100 * habit.loss:.0f} points"
        places = (
            f"{clean_name(Path(player.records[one.game]).name)} move {one.number}" for one in habit.examples
        )
        text = f"{habit.lesson} See {', '.join(places)}."
        yield textwrap.fill(text, WIDTH, initial_indent="    ", subsequent_indent="    ")
