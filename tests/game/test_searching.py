"""What a search needs, by public names alone."""

import random
from collections import Counter

import pytest

import sorry

BOARD = "red=start,4,s5,home yellow=start,start,32,33"


def test_with_card_names_the_next_card_and_a_draw_says_so():
    position = sorry.Position.parse(f"{BOARD} turn=red")
    assert position.with_card(7) == sorry.Position.parse(f"{BOARD} turn=red card=7")
    assert position.with_card("7").with_card(" Sorry! ").card == "sorry"
    for draw in ("draw", position.moves[0]):
        with pytest.raises(sorry.SorryError, match="with_card"):
            position.after(draw)
    assert sorry.hint(position).move.kind == "draw"
    for text, card, cure in [
        (f"{BOARD} turn=red", 6, "no card"),
        (f"rules=points {BOARD} turn=red", 7, "view.sample"),
        ("red=home,home,home,home yellow=start,start,32,33 winner=red", 7, "game is over"),
    ]:
        with pytest.raises(sorry.SorryError, match=cure):
            sorry.Position.parse(text).with_card(card)


def test_a_move_is_found_without_being_made_and_a_choice_without_a_list():
    position = sorry.Position.parse(f"{BOARD} turn=red card=1")
    assert position.find_move("S5 - Home") == position.find_move("1 s5-home") in position.moves
    assert position.has_choice
    assert position.shortlist == position.moves
    assert not position.with_card(12).has_choice
    with pytest.raises(sorry.IllegalMoveError):
        position.find_move("4-6")


def test_steps_home():
    position = sorry.Position.parse(f"{BOARD} turn=red")
    pawns = ["red:start", "red:4", sorry.Pawn("red", "s5"), ("red", "home"), " Yellow: 32", ("yellow", 33)]
    assert [*map(position.steps_home, pawns)] == [65, 64, 1, 0, 6, 65]
    for pawn, cure in [("red:5", "no pawn red:5"), ("4", "as in red:5"), ("blue:start", "no pawn")]:
        with pytest.raises(sorry.SorryError, match=cure):
            position.steps_home(pawn)


def test_chances_are_those_of_the_cards_that_then_come_through_a_shuffle():
    game, rng, views = sorry.Game("classic", seed=1), random.Random(1), []
    while len(game.history) < 200:
        views.append(game.view())
        game.play(rng.choice(game.position.moves))
    draws = [(n, turn.drawn) for n, turn in enumerate(game.history) if turn.drawn]
    deck = game.rules.cards
    for index, (n, _) in enumerate(draws[:45]):
        to_come = Counter(card for _, card in draws[index:45])
        assert views[n].chances == {card: to_come[card] / (45 - index) for card in deck}
    # With the last card in hand, and once it is played.
    for view in views[draws[45][0] - 1 : draws[45][0] + 1]:
        assert view.chances == {card: copies / 45 for card, copies in deck.items()}


def test_evaluate_takes_views_positions_and_text_singly_or_in_a_batch():
    ahead = "red=s1,home,home,home yellow=start,start,start,start turn=yellow"
    game = sorry.Game("teams,points", seed=1)
    won = sorry.Position.parse("red=home,home,home,home yellow=start,start,32,33 winner=red")
    one, teams, over = sorry.evaluate(each for each in (ahead, game.view(), won))
    assert one == sorry.evaluate(sorry.Position.parse(ahead)) == sorry.evaluate(ahead)
    assert one["red"] > 0.8 and sum(one.values()) == pytest.approx(1, abs=1e-5)
    assert teams["red"] == teams["yellow"] == pytest.approx(1 - teams["blue"], abs=1e-5)
    assert (over, sorry.evaluate([])) == ({"red": 1, "yellow": 0}, [])
    with pytest.raises(sorry.SorryError, match=r"game\.view\(\)"):
        sorry.evaluate(game)
    game.give_up("red")
    with pytest.raises(sorry.SorryError, match="given up or stopped"):
        sorry.evaluate(game.view("blue"))
