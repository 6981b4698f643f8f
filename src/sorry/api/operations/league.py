"""Standings, and the games on a cardboard board that count towards them."""

import time

from sorry.api.answers.following import won_on_cardboard
from sorry.api.device import Device
from sorry.api.operation import operation
from sorry.api.operations.players import profile
from sorry.api.wire.forms import Id
from sorry.api.wire.players import CardboardResult, Profile, Standings
from sorry.bots.characters import FAMILIES
from sorry.players.league import league, results_around
from sorry.players.results import credits_for, entries_for
from sorry.table import keys
from sorry.table.errors import RefusedError
from sorry.words.message import Message
from sorry.words.render import render


@operation("GET players/{player}/league", limit="records")
async def get_league(device: Device, player: Id) -> Standings:
    """The standings and records of this player and of those whom they have played."""
    results = await results_around(device.players.store, device.player(player).id)
    found = await device.call.host.tables.runner.aside(league, player, results)
    people = await device.players.with_ids([tally.id for tally in found.standings])
    bots = {
        bot: Profile(
            id=bot,
            name=render(Message(f"bot-{bot}"), device.call.language),
            face=family[0].lower(),
            colour=None,
        )
        for bot, family in FAMILIES.items()
    }
    return Standings(**dict(found), players=bots | {each.id: profile(each) for each in people.values()})


@operation("POST players/results", limit="records")
async def count_cardboard_game(device: Device, form: CardboardResult) -> None:
    """Count a game that was followed on a cardboard board to its end. With no `players`, stop counting it."""
    players, store = {c: device.player(each).id for c, each in form.players.items()}, device.players.store
    if not players.keys() <= form.following.names.keys() or len({*players.values()}) < len(players):
        raise RefusedError("invalid", "Give each player one of the colours that were in the game.")
    game, credits = keys.fingerprint(f"{device.shown.device} {form.game}"), []
    if players:
        runner = device.call.host.tables.runner
        credits = credits_for(
            await runner.compute("replay", won_on_cardboard, form.following, time.time()), game, players
        )
    await store.drop(
        [each for each in await store.entries("result", keys=[game]) if each.player not in players.values()]
    )
    await store.put(entries_for(credits))
