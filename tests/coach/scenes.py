"""Games whose verdict is plain to any player, so that no test rests on the expert's finer judgement."""

import sorry

# A 10 takes red's last pawn Home. Going back 1 instead leaves yellow one card from winning.
WIN_IN_SIGHT = "red=58,home,home,home yellow=s5,home,home,home turn=red card=10"
WINNING, SQUANDERING = "10 58-home", "10 58-57"


def play_on(game, moves=10_000, bot="random"):
    choose = sorry.bot(bot, seed=1)
    while not game.over and len(game.history) < moves:
        game.play(choose(game.view()))
    return game


def squandered():
    """Red turns the win down, and the game goes on to its end."""
    game = sorry.Game(position=WIN_IN_SIGHT, seed=1, names={"red": "Zoë", "yellow": "Bo"})
    game.play(SQUANDERING)
    return play_on(game, bot="greedy")
