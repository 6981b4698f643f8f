"""A bot that imagines the next few turns many times over, and takes the move that ends best.

sorry simulate --bots examples/monte_carlo_bot.py:choose,random --games 200
"""

import random

from sorry import Game, Move, View, bot

SAMPLES = 6
MOVES_AHEAD = 8


def choose(view: View) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    luck = random.Random(str(view))  # So the same view always gets the same answer.
    totals = dict.fromkeys(view.moves, 0)
    for _ in range(SAMPLES):
        # Every move meets the same imagined cards, so that luck does not decide between them.
        seed = luck.getrandbits(32)
        imagined = view.sample(seed)
        for move in totals:
            game, quick_bot = imagined.copy(), bot("greedy", seed)
            game.play(move)
            for _ in range(MOVES_AHEAD):
                if not game.over:
                    game.play(quick_bot(game.view()))
            totals[move] += lead(game, move.colour)
    return max(totals, key=totals.__getitem__)


def lead(game: Game, colour: str) -> int:
    """How much further the colour's side has come than the others."""
    pawns = game.position.pawns
    side = [colour]
    if game.rules.teams:
        side = ["red", "yellow"] if colour in ("red", "yellow") else ["blue", "green"]
    if game.over:
        return 1000 if colour in game.winners else -1000
    return sum(progress(each, place) * (1 if each in side else -1) for each in pawns for place in pawns[each])


def progress(colour: str, place: str) -> int:
    if place.isdigit():
        entry = {"red": 2, "blue": 17, "yellow": 32, "green": 47}[colour]
        return 10 + (int(place) - entry - 1) % 60
    return {"start": 0, "home": 90}.get(place, 80)
