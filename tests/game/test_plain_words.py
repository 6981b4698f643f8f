"""People are taken at their word wherever it can mean only one thing."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

import sorry
from sorry import Game, IllegalMoveError, Position, Rules, SorryError, UnreadableError
from sorry.coach.threats import threats
from tests.game.strategies import crowded_position, rule_mixes, seeded, seeds

BOARD = "red=start,start,5,s2 yellow=start,start,start,22 turn=red"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Fire & Ice", "fire-ice"),
        ("fire and ice, Teams", "fire-ice,teams"),
        ("2013 Fire&Ice", "fire-ice"),
        ("2013 classic", "2013-classic"),
        ("team", "classic,teams"),
        ("Quick start, point", "classic,points,quick"),
        ("teams:no", "classic"),
        ("sorry4:true", "classic,sorry4:yes"),
        ("sorry4", "classic,sorry4:yes"),
        ("again:false", "classic,again:no"),
        ("again = off", "classic,again:no"),
        ("no-again", "classic,again:no"),
        ("fire-ice without tokens", "2013-classic"),
        ("again:no sorry4", "classic,again:no,sorry4:yes"),
        ("again: no tokens", "classic,again:no,tokens:yes"),
        ("No exact count for Home", "classic,exact:no"),
        ("exact count: off", "classic,exact:no"),
        ("3 pawns", "classic,pawns:3"),
        ("teams,split:2", "classic,teams,split:two"),
        ("teams,split:any", "classic,teams"),
        ("classic+teams", "classic,teams"),
        ("Fire+Ice + partners", "fire-ice,teams"),
        ("fire-and-ice/2v2", "fire-ice,teams"),
        ("classic-teams", "classic,teams"),
        ("adult", "classic,points,quick"),
        ("play for points", "classic,points"),
        ("Original rules with teams and quickstart", "classic,teams,quick"),
        ("standard (2 vs 2); no draw again", "classic,teams,again:no"),
        ("pawns 3, start any, teams off", "classic,pawns:3,start:any"),
        ("44 cards & three pawns", "classic,pawns:3,deck:44"),
        ("quick start:count", "classic,quick,start:count"),
        ("partners=no", "classic"),
    ],
)
def test_rules(typed, meant):
    assert str(Rules.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2013", "fire-ice, or 2013-classic"),
        ("slides", "slides:others, slides:own or slides:all"),
        ("again:nope", "Choose again:yes or again:no"),
        ("not-quick", "Choose from"),
        ("no teams and points", "Choose from"),
        ("no adult", "Choose from"),
        ("teams no fire-ice", "Choose from"),
    ],
)
def test_unclear_rules_get_the_choices_and_no_guess(typed, words):
    with pytest.raises(UnreadableError, match=words) as refusal:
        Rules.parse(typed)
    assert "Did you mean" not in str(refusal.value)


def test_rules_made_by_hand_are_read_like_text():
    assert Rules(teams="no", again="No", pawns="3") == Rules.parse("again:no,pawns:3")
    assert replace(Rules(), teams=True) == Rules(teams=1) == Rules.parse("teams,split:any")
    assert replace(Rules(split="two"), teams=True).split == "two"
    with pytest.raises(UnreadableError, match="teams:yes or teams:no"):
        Rules(teams="maybe")


@pytest.mark.parametrize("place", ["Safety 2", "safety2", "S 2", "Safety Zone 2"])
def test_places_as_we_print_them(place):
    position = Position.parse(f"{BOARD.replace('s2', place).replace('22', 'square 22')} card=1")
    assert position == Position.parse(f"{BOARD} card=1")
    assert position.after(f"{place} to Safety 3") == position.after("1 s2-s3")


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [
        ("11", "switch 5 22", "11 swap 5 22"),
        ("11", "swap 22 5", "11 swap 5 22"),
        ("11", "Swap 5 with yellow 22", "11 swap 5 22"),
        ("11", "swap", "11 swap 5 22"),
        ("7", "5 to 12", "7 5-12"),
        ("7", "move from square 5 to square 12", "7 5-12"),
        ("7", "5 12", "7 5-12"),
        ("7", "5 to 8 and Safety 2 to Home", "7 5-8 s2-home"),
        ("sorry", "sorry 22", "sorry start-22"),
        ("sorry", "Sorry!", "sorry start-22"),
        ("1", "start", "1 start-4"),
        ("2", "2 start a pawn", "2 start-4"),
        ("10", "5 back 1", "10 5-4"),
        ("10", "forward 10", "10 5-15"),
        ("4", "s2 backwards", "4 s2-0"),
        ("10", "move the pawn on 5 back one space", "10 5-4"),
        ("10", "5 -1", "10 5-4"),
        ("10", "back to 4", "10 5-4"),
        ("10", "+10", "10 5-15"),
        ("10", "ten steps", "10 5-15"),
        ("10", "Move red forward 10 from square 5 to square 15.", "10 5-15"),
        ("8", "advance 8 squares", "8 5-13"),
        ("8", "to 13 from 5", "8 5-13"),
        ("8", "5 -13", "8 5-13"),
        ("3", "move my piece on 5 by three", "3 5-8"),
        ("1", "get out", "1 start-4"),
        ("1", "move a pawn out of Start", "1 start-4"),
        ("2", "bring out a new pawn", "2 start-4"),
        ("sorry", "bump 22", "sorry start-22"),
        ("sorry", "knock out the yellow pawn", "sorry start-22"),
        ("sorry", "use Sorry! on yellow", "sorry start-22"),
        ("11", "trade places with yellow", "11 swap 5 22"),
        ("11", "swap my pawn on 5 for the one on 22", "11 swap 5 22"),
        ("7", "5/8 s2/home", "7 5-8 s2-home"),
        ("7", "7: move 5 three spaces and s2 four spaces", "7 5-8 s2-home"),
        ("7", "5+3, s2+4", "7 5-8 s2-home"),
        ("7", "split: 5 forward three, then Safety 2 forward four", "7 5-8 s2-home"),
    ],
)
def test_moves(card, typed, meant):
    assert str(Game(position=f"{BOARD} card={card}").play(typed)) == meant


def test_moves_that_need_no_pawn_named():
    lone = "red=start,start,start,5 yellow=start,start,start,start turn=red"
    assert str(Game(position=f"{lone} card=10").play("back 1")) == "10 5-4"
    assert str(Game(position=f"{lone} card=sorry").play("forfeit")) == "sorry pass"
    assert str(Game(position=f"rules=points {lone} hand=3,3,5,8,12").play("5 to 13")) == "8 5-13"


def test_words_that_fit_two_moves_get_both():
    with pytest.raises(UnreadableError, match="Write '10 5-4' or '10 s2-s1'"):
        Position.parse(f"{BOARD} card=10").after("back 1")


NEAR_HOME = "red=start,start,start,51 yellow=start,start,8,16 turn=red card=10"


@pytest.mark.parametrize("typed", ["-1", "−1", "– 1", "10 -1", "go -1", "back one", "minus 1"])
def test_a_minus_sign_goes_back(typed):
    assert str(Game(position=NEAR_HOME).play(typed)) == "10 51-50"


@pytest.mark.parametrize("typed", ["51-1", "51 − 1", "to 1", "-> 1", "square 1"])
def test_a_dash_between_places_is_no_minus_sign(typed):
    assert str(Game(position=NEAR_HOME).play(typed)) == "10 51-1"


@pytest.mark.parametrize(
    ("position", "typed", "both"),
    [
        ("red=start,start,start,51 card=10", "51 -1", {"10 51-1", "10 51-50"}),
        ("red=start,start,start,51 card=10", "1", {"10 51-1", "10 51-50"}),
        ("red=start,start,3,20 card=3", "3", {"3 3-6", "3 20-23"}),
        ("red=start,start,20,1 card=10", "1 back", {"10 1-0", "10 20-19"}),
        ("red=start,start,start,11 card=11", "22", {"11 11-22", "11 swap 11 22"}),
        ("rules=points red=start,start,start,14 hand=2,5,8,8,12", "14-19", {"2 14-16", "5 14-19"}),
    ],
)
def test_two_legal_readings_are_both_shown(position, typed, both):
    with pytest.raises(UnreadableError, match="more than one move") as refusal:
        Position.parse(f"{position} yellow=start,start,start,22 turn=red").after(typed)
    assert set(re.findall("'(.*?)'", str(refusal.value))[1:]) == both


@pytest.mark.parametrize("typed", ["to 5", "from 8", "pawn 8", "-8", "split 5", "bump 5"])
def test_a_small_word_is_not_ignored(typed):
    with pytest.raises(SorryError):
        Position.parse("red=start,start,start,5 yellow=start,start,start,22 turn=red card=3").after(typed)


def ways_to_say(move):
    """True things that a player might type for a move of one pawn."""
    (step,) = move.steps
    origin, count = step.pawn.place, len(step.path)
    yield from (move.card, origin, step.to, step.end, f"from {origin}", f"to {step.to}", f"to {step.end}")
    yield from (f"{move.card} {origin}", f"{move.card} {step.to}", f"{step.pawn} to {step.to}")
    yield from (f"bump {pawn.place}" for pawn in step.bumped)
    if step.kind in ("forward", "back"):
        signed = f"{'+' if step.kind == 'forward' else '−'}{count}"
        yield from (signed, f"{origin} {signed}", f"{move.card} {signed}", f"{count}", f"{count} spaces")
        yield from (f"{step.kind} {count}", f"{count} {step.kind}", f"{origin} {step.kind}")


@seeded(60)
@given(rule_mixes, seeds)
def test_what_is_true_of_a_move_never_plays_another(rules, seed):
    position = crowded_position(rules, seed)
    for move in position.moves[:12]:
        result = position.after(move)
        assert position.after(f" {move} ".upper()) == result
        for typed in ways_to_say(move) if move.card and len(move.steps) == 1 and move.steps[0].path else ():
            try:
                assert position.after(typed) == result, (typed, move)
            except UnreadableError as refusal:
                assert "more than one move" in str(refusal)


def test_words_that_could_be_read_two_ways():
    hand = "rules=points yellow=start,start,start,22 turn=red hand=3,5,8,10,12"
    with pytest.raises(UnreadableError, match="Write '5 3-8' or '3 5-8'"):
        Position.parse(f"{hand} red=start,start,3,5").after("5 8")
    with pytest.raises(UnreadableError, match="Write 'discard 3', 'discard 5'"):
        Position.parse(f"{hand} red=start,start,start,start").after("forfeit")
    game = Game(position="red=start,start,3,5 yellow=start,start,22,40 turn=red card=sorry")
    assert str(game.play("sorry yellow 22")) == "sorry start-22"


@pytest.mark.parametrize(
    ("position", "typed", "cause"),
    [
        (
            "red=start,start,s4,s5 card=7",
            "7 s4-home",
            "only 2 of the 7, and no other pawn can use the other 5",
        ),
        ("red=start,start,5,s4 card=7", "7 s4-home", "Add the other 5, as in '7 s4-home 5-10'"),
        ("red=start,start,13,18 card=7", "7 13-16 18-22", "an earlier part sends that pawn back to Start"),
        ("red=start,start,5,s4 card=5", "start", "you need a 1 or a 2"),
        ("red=start,start,5,s4 card=5", "back 1", "a 5 does not move a pawn back"),
        ("red=start,start,5,s4 card=10", "back 4", "a 10 goes back 1, not 4"),
        ("red=start,start,5,s4 card=sorry", "sorry 21", "a track square that holds a pawn of another colour"),
        ("red=start,start,5,s4 card=11", "swap 22 s4", "both pawns on the track"),
        ("red=start,start,5,s4 card=3", "bump 22", "no move with a 3 makes that bump"),
        ("red=start,start,5,s4 card=3", "to 9", "no move with a 3 begins or ends at square 9"),
        ("red=start,start,5,s4 card=3", "back to 8", "the card does not allow it"),
        ("red=start,start,5,s4 card=2", "to start", "the card does not allow it"),
        ("red=start,start,5,s4 card=7", "5+3 s4+4", "Home needs exactly 2"),
        ("red=start,start,5,s4 card=3", "forfeit", "a player who can move must"),
    ],
)
def test_a_refusal_names_the_true_cause(position, typed, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Position.parse(f"{position} yellow=start,start,start,22 turn=red").after(typed)


def test_bots_by_their_labels():
    view = Game(position=f"{BOARD} card=7").view()
    for label, name in [("easy", "random"), ("Medium", "greedy"), (" HARD ", "tips")]:
        assert sorry.bot(label, np.int64(1))(view) == sorry.bot(name, 1)(view)


def test_a_game_from_a_position_uses_the_rules_given_or_says_why_not():
    three = "red=start,start,5 yellow=start,start,22 turn=red"
    assert str(Game("fire-ice", position=three).rules) == "fire-ice"
    assert str(Game(position=f"rules=2013-classic {three}").rules) == "2013-classic"
    with pytest.raises(SorryError, match="rules are 2013-classic, not fire-ice"):
        Game("fire-ice", position=f"rules=2013-classic {three}")
    with pytest.raises(SorryError, match="has red and yellow"):
        Game(players=3, position=BOARD)
    with pytest.raises(SorryError, match="whose turn"):
        Game(first="yellow", position=BOARD)


def test_the_library_takes_what_programs_have_to_hand():
    assert len(Game(players=np.int64(3)).position.colours) == 3
    assert Game.from_record(Path(__file__).parents[1] / "samples" / "record-1-classic.sorry").over
    assert threats(BOARD) == threats(Position.parse(BOARD)) == threats(Game(position=BOARD).view()) != []
    for bad in (lambda: Game(players=2.5), lambda: Game.from_record(7), lambda: threats(7)):
        with pytest.raises(SorryError):
            bad()
