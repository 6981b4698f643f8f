import sorry


def test_the_compiled_expert_plays_games_that_replay_and_repeat():
    results = sorry.simulate("fire-ice,points", "expert,greedy,random", games=70, seed=1, jobs=2)
    assert results == sorry.simulate("fire-ice,points", "expert,greedy,random", games=70, seed=1, jobs=1)
    game = sorry.Game.from_record(results.game(results.length.longest_game).record())
    assert sum(turn.move.card is not None for turn in game.history) == results.length.longest


def test_the_compiled_expert_chooses_as_it_would_at_a_table():
    """NumPy and compiled code round differently, which can turn a very near tie."""
    played = sorry.simulate("classic", "expert,expert", games=1, seed=2).game(1)
    game, expert, agreed = played.copy(), sorry.bot("expert"), []
    for turn in reversed(played.history):
        game.undo()
        if len(game.view().moves) > 1:
            agreed.append(expert(game.view()) == turn.move)
    assert len(agreed) > 20
    assert agreed.count(False) <= 1


def test_a_users_bot_can_play_the_expert():
    results = sorry.simulate(
        "classic,pawns:1", [lambda view: view.moves[0], "expert"], games=2, seed=1, jobs=1
    )
    assert sum(bot.wins for bot in results.bots) == 2
