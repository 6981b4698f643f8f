"""An illegal move is refused with the rule that forbids it, and a stuck pawn says why."""

import pytest

from sorry import Game, IllegalMoveError, Position, UnreadableError
from sorry.game.explain.rulings import stuck_pawns
from sorry.words.render import render

CLASSIC = "red=start,10,13,s3 yellow=start,20,40,s1 turn=red"
FIRE_ICE = "rules=fire-ice red=start,10,s3 yellow=start,15,40 turn=red"
POINTS = "rules=points red=start,10,13,s3 yellow=start,20,40,s1 turn=red"


@pytest.mark.parametrize(
    ("position", "move", "rule"),
    [
        (CLASSIC, "5 10-15", "draw a card first"),
        (f"{CLASSIC} card=5", "draw", "must be played first"),
        (f"{CLASSIC} card=5", "3 13-16", "the card drawn is a 5"),
        (f"{CLASSIC} card=5", "5 pass", "a player who can move must"),
        (f"{CLASSIC} card=5", "discard 5", "only a points game"),
        (f"{CLASSIC} card=5", "5 10-14", "forward 5 to square 15"),
        (f"{CLASSIC} card=5", "5 20-25", "not yours"),
        (f"{CLASSIC} card=5", "5 11-16", "no such pawn at square 11"),
        (f"{CLASSIC} card=5", "5 s3-home", "Home needs exactly 3"),
        (f"{CLASSIC} card=5", "5 start-4", "you need a 1 or a 2 to start"),
        (f"{CLASSIC} card=5", "5 10-12 13-16", "only a 7 may be split"),
        (f"{CLASSIC} card=5", "5 swap 10 20", "only an 11 swaps"),
        (f"{CLASSIC} card=3", "3 10-13", "your own pawn is there"),
        (f"{CLASSIC} card=2", "2 start-5", "starts a pawn on square 4"),
        (f"{CLASSIC} card=1", "1 ice 20 10-11", "no Fire and Ice"),
        (f"{CLASSIC} card=10", "10 10-11", "forward 10 to square 20 or back 1 to square 9"),
        (f"{CLASSIC} card=7", "7 10-12 13-15", "add up to 7, not 4"),
        (f"{CLASSIC} card=7", "7 10-12 12-17", "a different pawn"),
        (f"{CLASSIC} card=7", "7 10-13 13-17", "your own pawn is there"),
        (f"{CLASSIC} card=7", "7 start-4 10-16", "never starts a pawn"),
        (f"{CLASSIC} card=11", "11 swap 10 13", "another colour"),
        (f"{CLASSIC} card=11", "11 swap 10 s1", "both pawns on the track"),
        (f"{CLASSIC} card=sorry", "sorry start-21", "holds a pawn of another colour"),
        (f"{CLASSIC} card=sorry", "sorry 10-14", "only a pawn in Start"),
        (f"{FIRE_ICE} card=1", "1 10-11", "could be more than one move"),
        (f"{FIRE_ICE} card=1", "1 ice 10 start-4", "opposing pawn on the track"),
        (f"{FIRE_ICE} card=2", "2 fire start 10-12", "Fire cannot go on a pawn in Start"),
        (f"{FIRE_ICE} ice=red:10 card=3", "3 10-13", "frozen"),
        (f"{FIRE_ICE} ice=yellow:15 card=5", "5 10-15", "a frozen pawn is there"),
        (f"{FIRE_ICE} card=3", "3 s3-home escort 10", "only when the Fire pawn has just reached Home"),
        (f"{FIRE_ICE} fire=red:s3 card=3", "3 s3-home escort start", "out of Start"),
        (f"{FIRE_ICE} fire=red:s3", "jump", "no jump from the Safety Zone"),
        (f"{FIRE_ICE} fire=red:10 jumped=yes", "jump", "only once"),
        (f"{POINTS} hand=3,4,5,8,12", "discard 3", "only when no card in your hand has a move"),
        (f"{POINTS} hand=3,4,5,8,12", "7 10-17", "there is no 7 in your hand"),
        (f"{POINTS} hand=3,4,5,8,12", "3 pass", "no card is played as a pass"),
        ("red=home,home,home,home yellow=start,1,2,3 winner=red", "draw", "the game is over"),
        (f"{CLASSIC} card=5", "north", "is not a move"),
        (f"{CLASSIC} card=5", 3, "is not a move"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(position, move, rule):
    game = Game(position=position, seed=1)
    before = game.record(), game.view()
    with pytest.raises(
        UnreadableError if rule.endswith(("not a move", "one move")) else IllegalMoveError, match=rule
    ):
        game.play(move)
    assert (game.record(), game.view()) == before


def test_a_move_from_another_position_is_judged_by_this_one():
    [move] = Position.parse("red=start,start,start,30 yellow=start,start,start,start turn=red card=5").moves
    with pytest.raises(IllegalMoveError, match="no such pawn at square 30"):
        Position.parse(f"{CLASSIC} card=5").after(move)


@pytest.mark.parametrize("typed", ["3 13-16", "13-16", " 3  13 - 16 ", "3 13->16", "3 13–19", "3 RED:13-16"])
def test_a_move_may_be_typed_loosely(typed):
    assert Position.parse(f"{CLASSIC} card=3").after(typed).pawns["red"] == ("start", "10", "19", "s3")


@pytest.mark.parametrize(
    ("position", "pawn", "reason"),
    [
        (f"{CLASSIC} card=5", "red:s3", "Home needs exactly 3"),
        (f"{CLASSIC} card=3", "red:10", "your own pawn is there"),
        (f"{CLASSIC} card=3", "red:start", "you need a 1 or a 2 to start"),
        (f"{CLASSIC} card=7", "red:s3", None),
        (f"{CLASSIC} card=1", "red:start", None),
        (f"{FIRE_ICE} ice=red:10 card=3", "red:10", "that pawn is frozen"),
    ],
)
def test_a_stuck_pawn_says_why(position, pawn, reason):
    why = {str(each): why for each, _, why in stuck_pawns(Position.parse(position))}.get(pawn)
    assert (why and render(why)) == reason


def test_a_pass_gives_its_reason():
    [move] = Position.parse("red=start,start,start,s4 yellow=start,1,2,3 turn=red card=5").moves
    assert move.text == "Pass: you need a 1 or a 2 to start; Home needs exactly 2"


def test_a_reason_tells_nothing_of_the_rest_of_a_hand():
    text = "rules=fire-ice,points red=5,home,home yellow=start,start,6 fire=red:5 ice=red:5 turn=red"
    reasons = [
        [move.reason for move in Position.parse(f"{text} hand=1,{others}").moves if move.card == "1"]
        for others in ("3,3,3,3", "11,11,11,11")
    ]
    assert reasons == [["a frozen pawn is there"]] * 2
    text = "rules=fire-ice,points red=2,s5,home yellow=start,start,20 turn=red hand=2,11,12,12,12"
    assert not any("11" in (move.reason or "") for move in Position.parse(text).moves)
