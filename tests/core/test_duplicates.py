"""The short cuts in finding duplicates give what comparing every result gives."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sorry import Position
from sorry.core import legal
from sorry.core.cards import HAND_SIZE, NO_CARD
from sorry.core.duplicates import drop_duplicates, is_duplicate
from sorry.core.move import MAX_MOVES
from sorry.core.scratch import blank
from sorry.game.move import every_way
from sorry.game.position import result_of, state_of
from tests.game.strategies import crowded_position, rule_mixes, seeded, seeds


def results(position, moves):
    return [(move.card, result_of(move)) for move in moves]


def check(position):
    listed = results(position, position.shortlist)
    assert len(set(listed)) == len(listed), position
    assert set(listed) == set(results(position, every_way(state_of(position)))), position
    check_one_at_a_time(state_of(position))


def check_one_at_a_time(state):
    """As `random` does in the simulator."""
    rules, board, ways = state.options, state.board, blank(MAX_MOVES)
    if rules.points:
        count = legal.ways_with_hand(rules, board, [*state.hand, *[NO_CARD] * HAND_SIZE], False, ways)
    else:
        count = legal.ways_with_card(rules, board, state.card, False, ways)
    firsts = [ways[index] for index in range(count) if not is_duplicate(rules, board, ways, index)]
    assert firsts == ways[: drop_duplicates(rules, board, ways, count)], Position(state)


@seeded(150)
@given(rule_mixes, seeds)
def test_each_result_is_listed_once(rules, seed):
    check(crowded_position(rules, seed))


@seeded(60)
@given(rule_mixes, seeds)
def test_the_short_cuts_lose_nothing_and_repeat_nothing(rules, seed):
    for offset in range(12):
        check(
            crowded_position(replace(rules, teams=False, tokens=False, split="two", pawns=4), seed + offset)
        )


@seeded(60)
@given(rule_mixes, seeds, st.booleans())
def test_in_teams_and_with_tokens_too(rules, seed, teams):
    for offset in range(5):
        check(crowded_position(replace(rules, teams=teams, tokens=True, split="two"), seed + offset))


def test_a_swap_whose_slide_sweeps_the_other_colour_can_be_the_duplicate_of_a_plain_bump():
    position = Position.parse("red=9,home,home,home yellow=start,start,13,20 turn=red card=11")
    assert [str(move) for move in position.moves] == ["11 9-20", "11 swap 9 13"]


def test_partners_that_each_step_back_and_slide_to_where_they_were_make_one_move():
    text = "red=2,home,home,home blue=5,6,7,8 yellow=32,home,home,home green=9,10,11,12 turn=red card=10"
    assert len(Position.parse(f"rules=teams,slides:own {text}").moves) == 1


def test_bumping_a_partner_can_be_the_duplicate_of_two_slides():
    text = "red=4,11,home,home blue=20,21,22,23 yellow=59,home,home,home green=35,36,37,38 turn=red card=7"
    check(Position.parse(f"rules=teams,slides:all,split:two {text}"))
