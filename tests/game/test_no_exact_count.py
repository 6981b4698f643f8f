"""With `exact:no` several counts take a pawn Home, and each move still has one name."""

import pytest

from sorry import IllegalMoveError, Position
from sorry.game.choices import next_parts, ways
from sorry.game.move import every_way
from sorry.game.position import state_of


def position(red, card, rules="", fire=""):
    return Position.parse(
        f"rules=exact:no,{rules} red={red} yellow=start,start,start,start {fire} turn=red card={card}"
    )


@pytest.mark.parametrize("rules", ["split:two", "split:any", "tokens:yes"])
def test_each_way_to_split_has_one_notation_which_reads_back(rules):
    seven = position("2,s2,s4,s5", 7, rules, "fire=red:s4" * (rules == "tokens:yes"))
    every = every_way(state_of(seven))
    assert len({str(move) for move in every}) == len(every) == sum(map(len, ways(seven)))
    assert len({seven.after(move) for move in seven.moves}) == len(seven.moves)
    for move in {*every, *seven.moves}:
        assert seven.find_move(str(move)) == move


@pytest.mark.parametrize("typed", ["12 s4-home", "s4 forward 12", "s4 forward 2", "home"])
def test_a_count_that_is_too_large_ends_at_home(typed):
    move = position("start,start,20,s4", 12).find_move(typed)
    assert move.steps[0].path == ("s5", "home")
    assert move.text == "Move red forward 2 from Safety 4 to Home"


@pytest.mark.parametrize("typed", ["s4+5 20+2", "s4+2 20+2"])
def test_a_part_may_be_typed_with_its_spare_steps_or_without(typed):
    assert str(position("start,start,20,s4", 7).find_move(typed)) == "7 s4-home 20-22"


@pytest.mark.parametrize(
    ("card", "typed", "reason"),
    [
        (12, "s4-s5", "forward 12 to Home"),
        (7, "s4+6 20+3", "add up to 7, not 9"),
        (7, "s4-home 20-26", "add up to 7, not 8"),
        (7, "s4-home escort 20", "only when the Fire pawn"),
        (7, "s4-home 20-22 escort 22", "only when the Fire pawn"),
    ],
)
def test_a_refusal_names_the_rule_that_is_broken(card, typed, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        position("start,start,20,s4", card).after(typed)


def test_after_a_pawn_is_home_a_split_may_end_or_go_on():
    def offered(rules, begun):
        parts = next_parts(position("start,20,40,s2", 7, rules), begun)
        return [(str(part.so_far).removeprefix(f"{begun} "), part.left, len(part.moves)) for part in parts]

    assert [part for part in offered("split:any", "") if "home" in part[0]] == [("7 s2-home", 3, 0)]
    assert offered("split:two", "7 s2-home")[:3] == [("20-21", 0, 1), ("20-22", 0, 1), ("20-23", 0, 1)]
    assert offered("split:any", "7 s2-home")[:2] == [("20-21", 0, 1), ("20-21", 2, 0)]
    assert offered("split:any", "7 s2-home 20-21") == [("40-41", 0, 1), ("40-42", 0, 1)]
