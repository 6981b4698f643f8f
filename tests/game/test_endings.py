import random

import pytest

import sorry
from sorry import Game, IllegalMoveError, SorryError, review
from sorry.coach.progress import performance
from sorry.game.formats.record_reader import verify_record
from sorry.game.history import ended, gave_up, standing
from tests.game.test_records import SAMPLES

THREE = "red=start,9 blue=20,home yellow=start,40"


def test_pawns_tokens_and_the_drawn_card_leave_with_whoever_gives_up():
    game = Game("fire-ice,pawns:2", position=f"{THREE} fire=red:9 ice=blue:20 turn=red card=7")
    out_of_turn = game.copy()
    game.give_up("red")
    assert str(game.position).endswith("pawns:2 blue=20,home yellow=start,40 ice=blue:20 turn=blue")
    assert game.view().discards == ("7",)
    out_of_turn.give_up("Blue")
    assert str(out_of_turn.position).endswith("red=start,9 yellow=start,40 fire=red:9 turn=red card=7")
    with pytest.raises(IllegalMoveError, match="Red has given up already"):
        game.give_up("red")


def test_the_last_one_left_wins_and_scores_as_if_home():
    game = Game("points,pawns:2", position=f"{THREE} turn=yellow")
    game.give_up("red")
    game.give_up("blue")
    assert (game.winners, ended(game), gave_up(game)) == (("yellow",), "gave-up", ["red", "blue"])
    assert standing(game) == [("yellow",), ("blue",), ("red",)]
    assert game.scores == game.rematch().totals == {"red": 0, "blue": 0, "yellow": 10 + 5 + 50}
    assert game.rematch().turn == "yellow"


def test_partners_give_up_together():
    game = Game("teams")
    game.give_up("green")
    assert (game.winners, gave_up(game)) == (("red", "yellow"), ["blue", "green"])


def test_a_stopped_game_has_a_standing_and_no_winner_and_no_more_moves():
    game = Game("pawns:2", position=f"{THREE} turn=red")
    game.stop()
    assert (game.over, game.turn, game.winners, game.view("red").moves) == (True, None, (), ())
    assert standing(game) == [("blue",), ("yellow",), ("red",)]
    assert (game.totals, game.rematch().turn) == ({"red": 0, "blue": 0, "yellow": 0}, "blue")
    for again in (game.stop, lambda: game.play("draw"), lambda: game.give_up("red")):
        with pytest.raises(IllegalMoveError, match="is over"):
            again()
    game.undo()
    assert game.turn == "red"


@pytest.mark.parametrize("rules", ["classic", "fire-ice", "fire-ice,points", "teams,points"])
def test_a_game_left_at_any_moment_keeps_every_card_and_reads_back(rules):
    for seed in range(6):
        game, rng = Game(rules, 4, seed), random.Random(seed)
        while not game.over:
            if (luck := rng.random()) < 0.05:
                game.give_up(rng.choice(game.position.colours))
            elif luck < 0.06:
                game.stop()
            else:
                game.play(rng.choice(game.position.shortlist))
            if luck < 0.06:
                seen = game.view("spectator")
                held = 5 * game.rules.points * len(game.position.colours)
                assert sum(seen.unseen.values()) == seen.pile + held
                hidden = Game.from_record(game.record(seen_by=[]))
                assert hidden.view("spectator").position == seen.position
                assert hidden.view("spectator").discards == seen.discards
        assert verify_record(game.record()).history == game.history
        again = Game(rules, 4, seed)
        for turn in game.history:
            again.play(turn.move)
        assert again.record() == game.record()


@pytest.mark.parametrize(
    ("name", "won"),
    [
        ("record-5-given-up.sorry", {"red": False, "blue": False, "yellow": True}),
        ("record-5-stopped.sorry", {"red": None, "blue": False, "yellow": None}),
    ],
)
def test_giving_up_is_a_loss_and_a_stopped_game_is_neither_won_nor_lost(name, won):
    game = Game.load(SAMPLES / name)
    assert game.record() == (SAMPLES / name).read_text("utf-8")
    found = review(game)
    assert {colour: performance(game, found, colour).won for colour in won} == won
    assert found.moments[-1].chances["blue"] == 0
    assert sum(found.moments[-1].chances.values()) == pytest.approx(1, abs=0.01)
    assert all(game.history[point.n - 1].move.kind != "give-up" for point in found.turning_points)


def test_a_record_cannot_lay_down_another_hand_or_go_on_after_the_end():
    record = (SAMPLES / "record-5-given-up.sorry").read_text("utf-8")
    with pytest.raises(SorryError, match="all five"):
        Game.from_record(record.replace("gives up, discards", "gives up, discards 1"))
    with pytest.raises(SorryError, match="is over"):
        Game.from_record(record.replace("red gives up\n", "red gives up\nstop\n"))


@pytest.mark.parametrize(("rules", "winners"), [("classic", {"yellow"}), ("teams", {"blue", "green"})])
def test_giving_up_a_game_without_points_gives_a_win_and_no_scores(rules, winners):
    game = Game(rules)
    game.give_up("red")
    assert game.scores == {}
    assert game.totals == {colour: int(colour in winners) for colour in game.start.colours}


@pytest.mark.parametrize(
    "choose",
    [
        sorry.hint,
        sorry.bot("greedy"),
        sorry.bot("expert"),
        sorry.scorer(lambda after: 0),
        sorry.env.bot(lambda _, mask: mask.argmax()),
    ],
)
def test_nobody_chooses_a_move_in_a_game_that_was_ended(choose):
    for end in (Game.stop, lambda game: game.give_up("yellow")):
        game = Game(position="red=5,6,7,8 yellow=start,start,30,40 turn=red card=3")
        end(game)
        for view in (game.view(), game.view("red")):
            with pytest.raises(sorry.SorryError, match="the game is over"):
                choose(view)
