import random
from collections import Counter
from fractions import Fraction
from itertools import islice
from math import comb

import pytest

from sorry import Game, Pawn, Position, Rules, SorryError, bot
from sorry.coach.position_view import view_of
from sorry.coach.threats import threats
from tests.coach.brute_force import brute_force


def threat(text, pawn, by="yellow", seen=""):
    found = threats(view_of(Position.parse(text), seen))
    return next(each for each in found if (str(each.pawn), each.by) == (pawn, by))


def all_but(left, rules="classic"):
    return ",".join((Counter(Rules.parse(rules).cards) - Counter(left.split())).elements())


def agree(view, sample=None):
    found = threats(view, limit=None)
    for each in found if sample is None else random.Random(0).sample(found, min(sample, len(found))):
        for goals, chance in {"bump": each.bump, "swap": each.swap, "bump swap": each}.items():
            assert chance.margin == 0
            assert chance.chance == brute_force(view, each.pawn, each.by, goals), (view, each, goals)
    return found


def test_a_split_seven_raises_one_behind_to_a_fifth():
    alone = threat("red=start,start,start,20 yellow=19,home,home,home turn=yellow rules=again:no", "red:20")
    split = threat("red=start,start,start,20 yellow=40,19,home,home turn=yellow rules=again:no", "red:20")
    assert (alone.bump.chance, alone.bump.cards) == (Fraction(5, 45), ("1",))
    assert (split.bump.chance, split.bump.cards) == (Fraction(9, 45), ("1", "7"))
    assert (split.swap.chance, split.swap.cards) == (Fraction(4, 45), ("11",))
    assert split.chance == Fraction(13, 45)


def test_a_second_card_reaches_a_safe_square():
    risk = threat("red=start,start,start,50 yellow=44,home,home,home turn=yellow", "red:50").bump
    # A 2 and a 2 and a 2; or a 2 onto green's triangle, which slides to 49, and then a 1.
    assert risk.chance == Fraction(4, 45) * Fraction(5, 44) + Fraction(4 * 3 * 4, 45 * 44 * 43)
    assert (risk.cards, risk.after_two, risk.after_twos) == ((), ("1",), ("10",))


def test_a_slide_reaches_a_safe_square():
    risk = threat(
        "rules=again:no red=start,start,start,12 yellow=6,home,home,home turn=yellow", "red:12"
    ).bump
    assert (risk.chance, risk.text) == (Fraction(4, 45), "3")


def test_the_last_card_of_the_pile_goes_to_the_next_player_and_not_to_the_one_after():
    text = "rules=again:no red=start,start,start,20 yellow=15,home,home,home turn="
    assert threat(text + "yellow", "red:20", seen=all_but("5")).bump.chance == 1
    assert threat(text + "red", "red:20", seen=all_but("5")).bump.chance == Fraction(4, 45)


def test_the_fire_jump_needs_no_card():
    text = "rules=fire-ice red=start,start,15 yellow=5,home,home fire=yellow:5 turn=yellow"
    risk = threat(text, "red:15").bump
    assert (risk.chance, risk.by_jump, risk.text) == (1, True, "the Fire jump, with no card")
    assert threat(f"{text} jumped=yes", "red:15").bump.cards == ("10",)


def test_a_frozen_pawn_can_be_hit_only_by_the_card_that_thaws_it():
    found = threat("rules=fire-ice red=start,4,20 yellow=start,40,19 ice=red:20 turn=yellow", "red:20")
    assert (found.bump.cards, found.swap.chance) == (("1",), 0)


def test_a_hand_is_five_of_the_unseen_cards():
    text = "rules=points,again:no red=start,start,start,20 yellow=15,home,home,home turn=red hand=5,3,3,3,3"
    assert threat(text, "red:20").bump.chance == 1 - Fraction(comb(37, 5), comb(40, 5))


def test_only_pawns_on_the_track_are_listed_and_a_partner_is_no_opponent():
    view = view_of(Position.parse("rules=teams,pawns:1 red=20 blue=s1 yellow=19 green=start turn=red"))
    assert [(each.pawn, each.by) for each in threats(view, ["red"])] == [
        (Pawn("red", "20"), "blue"),
        (Pawn("red", "20"), "green"),
    ]


def test_the_hidden_cards_make_no_difference():
    game, play = Game("points,quick", 3, seed=1), bot("greedy", 1)
    for _ in range(12):
        game.play(play(game.view()))
    found = threats(game.view())
    assert any(each.chance for each in found)
    assert all(threats(game.view().sample(seed).view()) == found for seed in range(3))


def test_a_search_that_is_cut_short_brackets_the_true_chance():
    view = view_of(Position.parse("rules=fire-ice,again:yes,pawns:2 red=20,35 yellow=5,10 turn=yellow"))
    pairs = list(zip(threats(view, limit=10), threats(view, limit=None), strict=True))
    assert all(cut.chance <= whole.chance <= cut.chance + cut.margin for cut, whole in pairs)
    assert any(cut.chance < whole.chance for cut, whole in pairs)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("rules=pawns:2 red=20,26 yellow=start,14 turn=yellow", "2 2"),
        ("rules=pawns:2 red=20,26 yellow=start,14 turn=red card=2", "2 2 5"),
        ("rules=pawns:1 red=20 blue=12 yellow=14 turn=blue", ""),
        ("rules=pawns:2,points red=20,26 yellow=start,14 turn=red hand=1,1,1,1,1", "1 1 1 1 1 2 2 3 4 8"),
        ("rules=pawns:1,points red=36 yellow=15 turn=yellow hand=2,2,3,3,3", "2 2 3 3 3 1 1 1 1 1 2"),
    ],
)
def test_a_reshuffle_in_the_middle_of_a_turn(text, left):
    assert any(each.chance for each in agree(view_of(Position.parse(text), all_but(left))))


def crowded(rules, players, rng):
    """A view with the pawns close together, so that they block, split, slide and bump."""
    rules, colours = Rules.parse(rules), Game(rules, players).position.colours
    while True:
        centre = rng.randrange(60)
        places = [*(str((centre + offset) % 60) for offset in range(20)), *["start", "home", "s2"] * 2]
        pawns = {colour: rng.sample(places, rules.pawns) for colour in colours}
        words = [f"rules={rules}", f"turn={rng.choice(colours)}"]
        words += [f"{colour}={','.join(own)}" for colour, own in pawns.items()]
        for token in ("fire", "ice"):
            if rules.tokens and rng.random() < 0.7:
                words.append(f"{token}={(colour := rng.choice(colours))}:{rng.choice(pawns[colour])}")
        deck = list(Counter(rules.cards).elements())
        rng.shuffle(deck)
        if rules.points:
            words.append(f"hand={','.join(deck.pop() for _ in range(5))}")
        elif rng.random() < 0.3:
            words.append(f"card={deck.pop()}")
        left = 5 * (players - 1) * rules.points + rng.choice([0, 1, 3] if rules.points else [1, 3, 9, 14])
        if deck[:left].count("2") <= 2:
            try:
                return view_of(Position.parse(" ".join(words)), ",".join(deck[left:]))
            except SorryError:
                continue


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("classic,pawns:2", 2),
        ("classic,again:no", 2),
        ("classic,pawns:1", 3),
        ("classic,pawns:2,slides:all,start:count,sorry4:yes", 2),
        ("classic,teams,pawns:2,again:no", 4),
        ("classic,again:no,exact:no", 2),
        ("fire-ice", 3),
        ("fire-ice,teams,pawns:2,slides:all", 4),
        ("fire-ice,pawns:1,again:yes", 2),
        ("classic,points,pawns:1", 2),
        ("fire-ice,points", 2),
        ("fire-ice,points,pawns:1,again:yes", 2),
        ("classic,teams,points,pawns:1,again:no", 4),
    ],
)
def test_every_chance_is_that_of_brute_force(rules, players):
    rng = random.Random(rules)
    views = (crowded(rules, players, rng) for _ in range(200))
    uncertain = list(islice((view for view in views if any(0 < t.chance < 1 for t in threats(view))), 3))
    assert len(uncertain) == 3
    for view in uncertain:
        agree(view, sample=3)
