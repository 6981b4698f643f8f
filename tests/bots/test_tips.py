import pytest

import sorry
from sorry.bots.tips.measures import cards_that_count
from sorry.game.rules import options_of

# For each tip: a position, and the move that follows it.
CASES = [
    (1, "red=start,start,4,20 yellow=start,start,start,start turn=red card=4", "4 4-0"),
    (1, "red=start,start,4,20 yellow=start,start,start,start turn=red card=5", "5 20-25"),
    (2, "red=start,start,21,26 yellow=start,start,start,start turn=red card=7", None),
    (2, "red=start,start,8,s4 yellow=start,start,start,start turn=red card=7", "7 s4-home 8-13"),
    (3, "red=start,start,10,29 yellow=start,start,start,start turn=red card=5", "5 10-15"),
    (4, "rules=start:count red=start,20,40,home yellow=home,home,home,s1 turn=red card=8", None),
    (5, "red=start,start,10,47 yellow=home,home,home,44 turn=red card=3", "3 47-50"),
    (
        6,
        "red=start,home,home,home blue=start,start,start,33 yellow=start,home,home,20 turn=red card=sorry",
        "sorry start-20",
    ),
]


def view_of(position):
    return sorry.Game(position=position, seed=1).view()


def choices(name, view):
    return {sorry.bot(name, seed)(view) for seed in range(30)}


@pytest.mark.parametrize(("tip", "position", "expected"), CASES)
def test_a_tip_decides_a_move(tip, position, expected):
    view = view_of(position)
    alone = f"tips-no{'123456'.replace(str(tip), '')}"
    followed = choices(alone, view)
    assert expected is None or followed == {sorry.Game(position=position).play(expected)}
    assert choices("tips-no123456", view) - followed


def test_no_plain_count_hits_from_4_6_or_9_behind_and_two_do_from_ahead():
    rules = options_of(sorry.Rules.parse("classic"))
    hits = {distance: cards_that_count(rules, 20, 20 + distance) for distance in range(-6, 15)}
    expected = dict.fromkeys((-4, -1, 2, 3, 5, 7, 8, 10, 11, 12), 4) | {1: 5}
    assert {distance: cards for distance, cards in hits.items() if cards} == expected


@pytest.mark.parametrize("name", ["tips", "tips-no123456", "gentle"])
def test_a_win_is_taken(name):
    view = view_of("red=home,home,home,57 yellow=start,start,start,50 turn=red card=11")
    assert len(view.moves) > 1
    assert {view.position.after(move).winners for move in choices(name, view)} == {("red",)}
