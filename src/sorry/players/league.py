"""The standings of one player and those whom they have played, worked out afresh from their results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sorry.game.rules import Rules
from sorry.players import limits
from sorry.players.ratings import MARKS, NEWCOMER, ratings
from sorry.players.results import Result
from sorry.players.store import Entry, PlayerStore
from sorry.table.model import Model

_LATEST = 20
_FULL_GAME_PAWNS = 3
Feat = Literal["bumps", "fastest", "comeback"]


class HeadToHead(Model):
    games: int = 0
    """On different sides. Somebody else may have won some of them."""
    wins: int = 0
    losses: int = 0


class Tally(Model):
    id: str
    """A player's id, or a bot's name."""
    games: int = 0
    wins: int = 0
    helped: int = 0
    """How many of the wins came in games with hints, take-backs or a stand-in."""
    matches: int = 0
    """Those won."""
    streak: int = 0
    """The wins since the last game lost."""
    best_streak: int = 0
    rating: int
    margin: int
    """The rating is this close to the truth 19 times in 20. A bot's is fixed, and has none."""
    against: dict[str, HeadToHead] = {}


class Played(Model):
    time: float
    rules: str
    players: dict[str, str | None]
    """By colour: a player's id, a bot's name, or null for anybody else."""
    winners: tuple[str, ...]
    hints: bool
    take_backs: bool
    stand_in: bool
    """Whether the computer made some of a person's choices."""
    cardboard: bool


class Best(Model):
    """A record, which stays with whoever set it first."""

    feat: Feat
    value: int
    """The pawns bumped, the turns taken, or the steps that the winner had been behind."""
    holders: list[str]
    time: float
    helped: bool


class League(Model):
    standings: list[Tally]
    """The highest rating first. Every built-in bot is among them."""
    records: list[Best]
    latest: list[Played]
    """Only the games of the player who asked, the latest first."""


class _Game(NamedTuple):
    result: Result
    people: dict[str, str]

    @property
    def players(self) -> dict[str, str | None]:
        bots = {colour: bot for colour, bot in self.result.bots.items() if bot in MARKS}
        return {colour: (bots | self.people).get(colour) for side in self.result.sides for colour in side}

    @property
    def helped(self) -> bool:
        return self.result.hints or self.result.take_backs or self.result.stand_in


async def results_around(store: PlayerStore, player: str) -> list[Entry]:
    """This player's, and those of the people whom they have played most recently."""
    own = await store.entries("result", players=[player])
    times = {entry.key: Result.model_validate_json(entry.value).time for entry in own}
    latest = sorted(times, key=times.__getitem__)[-limits.LEAGUE_GAMES :]
    shared = sorted(await store.entries("result", keys=latest), key=lambda entry: -times[entry.key])
    others = [*dict.fromkeys(entry.player for entry in shared if entry.player != player)]
    return own + await store.entries("result", players=others[: limits.LEAGUE_PEOPLE - 1])


def league(player: str, results: Sequence[Entry]) -> League:
    games = _games(player, results)
    rated = ratings(_ranked(game) for game in games)
    tallies = {bot: Tally(id=bot, rating=mark, margin=0) for bot, mark in MARKS.items()}
    for person in {player, *rated}:
        mean, deviation = rated.get(person, NEWCOMER)
        tallies[person] = Tally(id=person, rating=round(mean), margin=round(2 * deviation))
    for game in games:
        _count(game, tallies)
    best: dict[Feat, Best] = {}
    for each in (each for game in games for each in _feats(game)):
        sign = -1 if each.feat == "fastest" else 1
        if each.feat not in best or sign * each.value > sign * best[each.feat].value:
            best[each.feat] = each
    own = [game for game in games if player in game.people.values()]
    return League(
        standings=sorted(tallies.values(), key=lambda tally: (-tally.rating, tally.id)),
        records=[*best.values()],
        latest=[Played(**dict(game.result), players=game.players) for game in own[: -_LATEST - 1 : -1]],
    )


def _games(player: str, results: Sequence[Entry]) -> list[_Game]:
    """The oldest first. A game that somebody played with an outsider is none of this player's business."""
    by_game: dict[str, list[tuple[str, Result]]] = defaultdict(list)
    for entry in results:
        by_game[entry.key].append((entry.player, Result.model_validate_json(entry.value)))
    games = [_Game(each[0][1], {result.colour: who for who, result in each}) for each in by_game.values()]
    ours = [
        game
        for game in games
        if player in game.people.values() or game.players.keys() <= {*game.people, *game.result.bots}
    ]
    return sorted(ours, key=lambda game: game.result.time)[-limits.LEAGUE_GAMES :]


def _ranked(game: _Game) -> tuple[list[str | None], list[list[str | None]]]:
    players, winners = game.players, game.result.winners
    losers = [side for side in game.result.sides if side[0] not in winners]
    return [players[colour] for colour in winners], [[players[colour] for colour in side] for side in losers]


def _count(game: _Game, tallies: dict[str, Tally]) -> None:
    result, players = game.result, game.players
    for who in filter(None, {*players.values()}):
        own = {colour for colour in players if players[colour] == who}
        tally, won = tallies[who], not own.isdisjoint(result.winners)
        tally.games += 1
        tally.wins += won
        tally.helped += won and game.helped
        tally.matches += not own.isdisjoint(result.match_winners)
        tally.streak = tally.streak + 1 if won else 0
        tally.best_streak = max(tally.best_streak, tally.streak)
        rivals = [colour for side in result.sides if own.isdisjoint(side) for colour in side]
        for rival in filter(None, {players[colour] for colour in rivals}):
            meetings = tally.against.setdefault(rival, HeadToHead())
            meetings.games += 1
            meetings.wins += won
            meetings.losses += any(players[colour] == rival for colour in rivals if colour in result.winners)


def _feats(game: _Game) -> Iterator[Best]:
    result, people = game.result, game.people

    def best(feat: Feat, value: int, *holders: str) -> Best:
        return Best(feat=feat, value=value, holders=[*holders], time=result.time, helped=game.helped)

    yield from (best("bumps", result.bumps[each], people[each]) for each in people if result.bumps.get(each))
    if winners := [people[colour] for colour in result.winners if colour in people]:
        # With fewer pawns than any box has, a win is quick by no merit.
        if result.turns and Rules.parse(result.rules).pawns >= _FULL_GAME_PAWNS:
            yield best("fastest", max(result.turns.values()), *winners)
        if result.comeback:
            yield best("comeback", result.comeback, *winners)
