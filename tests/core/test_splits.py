"""The split 7. Every list and search is checked against trying each order by the plain rule."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

import sorry
from sorry import Move, Position
from sorry.coach.threats import threats
from sorry.core import splits
from sorry.core.board import HOME
from sorry.core.cards import HAND_SIZE
from sorry.core.long_splits import MOST_LONG_SPLITS
from sorry.core.move import MAX_MOVES, NO_PARTS, SPLIT, kind_of, parts_in, with_part
from sorry.core.plays import MOST_OUT
from sorry.game import splitting
from sorry.game.move import code_of, every_way
from sorry.game.position import state_of
from tests.game.strategies import crowded_position, rule_mixes, seeded, seeds

IDLE = "blue=start,start,start,start green=start,start,start,start"
EIGHT_OUT = f"rules=teams red=1,8,16,24 yellow=31,38,46,54 {IDLE} turn=red card=7"


def every_order(position):
    """Each legal split, by `is_legal_split`, of all the orders that could be legal."""
    rules, board = state_of(position).options, state_of(position).board

    def tries(begun, pawns, left):
        if not left:
            yield begun
        for pawn in pawns:
            for count in range(1, min(left, 6, HOME - board[pawn] if rules.exact else 6) + 1):
                yield from tries(with_part(begun, parts_in(begun), pawn, count), pawns - {pawn}, left - count)

    every = tries(NO_PARTS, set(splitting.pawns_out(rules, board)), 7)
    return [split for split in every if splits.is_legal_split(rules, board, split)]


def a_seven(rules, seed, most_out=5):
    """A crowded position with a 7, and few enough pawns out to try every order."""
    rules = replace(rules, points=False, split="any", pawns=max(rules.pawns, 3))
    while True:
        position = Position(state_of(crowded_position(rules, seed)).holding(7))
        if 3 <= len(splitting.pawns_out(state_of(position).options, state_of(position).board)) <= most_out:
            return position
        seed += 3


def near_home(seed):
    """A team's last pawns, where splits are scarce, and one often wins."""
    chance = random.Random(seed)
    places = {
        colour: chance.sample([*near, "s1", "s2", "s3", "s4", "s5", "home", "home"], 4)
        for colour, near in (("red", ["2"]), ("yellow", ["32"]))
    }
    lit = next(place for place in places["red"] if place != "home")
    words = " ".join(f"{colour}={','.join(some)}" for colour, some in places.items())
    rules = f"teams,tokens:yes,exact:{chance.choice(['yes', 'no'])}"
    return Position.parse(f"rules={rules} {words} {IDLE} fire=red:{lit} turn=red card=7")


def results(position, moves):
    return {position.after(move) for move in moves}


def best(position, moves):
    """Whether one wins, the most pawns that one takes Home, and the most opposing pawns that one bumps."""
    side = {step.pawn.colour for move in moves for step in move.steps}
    side |= {position.turn, *([] if not position.rules.teams else [partner(position.turn)])}
    return (
        any(position.after(move).winners for move in moves),
        max(sum(step.end == "home" for step in move.steps) for move in moves),
        max(sum(pawn.colour not in side for step in move.steps for pawn in step.bumped) for move in moves),
    )


def partner(colour):
    return {"red": "yellow", "yellow": "red", "blue": "green", "green": "blue"}[colour]


def check_against_every_order(position):
    rules, board, orders = state_of(position).options, state_of(position).board, every_order(position)
    whole = [
        Move(state_of(position), code)
        for split in orders
        for code in splitting.with_escorts(rules, board, split)
    ]
    singles = [move for move in every_way(state_of(position)) if kind_of(code_of(move)) != SPLIT]
    listed = results(position, position.moves)
    assert listed == results(position, [*whole, *singles]), position
    assert len(listed) == len(position.moves)
    assert not (whole and position.moves[0].kind == "pass")
    for move in random.Random(0).sample(whole, min(len(whole), 10)):
        assert position.after(str(move)) == position.after(move)
    told = [Move(state_of(position), split).steps for split in orders]
    firsts = splitting.next_parts(rules, board, NO_PARTS)
    for begun in [NO_PARTS, *firsts[:: len(firsts) // 3 + 1]]:
        so_far, parts = Move(state_of(position), begun).steps, parts_in(begun)
        offered = [Move(state_of(position), code).steps for code in splitting.next_parts(rules, board, begun)]
        assert Counter(offered) == Counter({steps[: parts + 1] for steps in told if steps[:parts] == so_far})


@seeded(20)
@given(rule_mixes, seeds)
def test_the_moves_and_the_parts_on_offer_are_those_of_every_order(rules, seed):
    check_against_every_order(a_seven(rules, seed))


@seeded(8)
@given(seeds)
def test_the_same_near_home(seed):
    check_against_every_order(near_home(seed))


@seeded(30)
@given(rule_mixes, seeds)
def test_the_shortlist_has_a_win_the_most_pawns_home_and_the_most_bumps(rules, seed):
    for position in (a_seven(rules, seed, most_out=6), near_home(seed)):
        assert set(position.shortlist) <= set(position.moves)
        assert best(position, position.shortlist) == best(position, position.moves), position


@seeded(100)
@given(rule_mixes, seeds)
def test_the_short_cut_for_pairs_gives_the_plain_results(rules, seed):
    position = Position(
        state_of(crowded_position(replace(rules, teams=False, tokens=False, points=False), seed)).holding(7)
    )
    options, board = state_of(position).options, state_of(position).board
    out, found = splitting.pawns_out(options, board), []
    wholes = {code_of(move) for move in every_way(state_of(position)) if kind_of(code_of(move)) != SPLIT}
    for add in (splits.add_pairs, splits.add_pairs_quickly):
        codes = [0] * MAX_MOVES
        listed = codes[: add(options, board, out, len(out), codes, 0)]
        found.append({state_of(position).after(code) for code in [*listed, *wholes]})
    assert found[0] == found[1]


def test_eight_pawns_have_3432_results():
    assert len(Position.parse(EIGHT_OUT).moves) == 3432


def test_any_order_of_parts_is_accepted_and_only_in_teams_or_by_the_house_rule():
    board = f"red=5,20,home,home yellow=40,home,home,home {IDLE} turn=red card=7"
    position = Position.parse(f"rules=teams {board}")
    after = position.after("7 5-7 20-22 40-43")
    assert (after.pawns["red"][:2], after.pawns["yellow"][0]) == (("7", "22"), "43")
    assert position.after("7 yellow:40-43 20-22 5-7") == after
    with pytest.raises(sorry.IllegalMoveError, match="between 2 pawns"):
        Position.parse(f"rules=teams,split:two {board}").after("7 5-7 20-22 40-43")


@pytest.mark.parametrize("name", ["gentle", "greedy", "tips", "expert"])
def test_a_bot_finds_the_win_that_takes_three_pawns(name):
    game = sorry.Game(
        position=f"rules=teams red=s3,s4,home,home yellow=s4,home,home,home {IDLE} turn=red card=7"
    )
    assert sorry.hint(game.view()).reason == "It wins the game."
    game.play(sorry.bot(name)(game.view()))
    assert game.winners == ("red", "yellow")


def test_a_bump_that_only_a_long_split_can_make_is_a_threat():
    board = (
        "red=20,s3,home,home yellow=s3,home,home,home blue=start,start,start,start green=start,start,start,21"
    )
    cards = {
        split: next(
            found.bump.cards for found in threats(f"rules=teams,split:{split} {board} turn=red", "green")
        )
        for split in ("two", "any")
    }
    assert cards == {"two": ("1",), "any": ("1", "7")}


def test_a_review_judges_a_split_that_is_not_on_the_shortlist():
    game = sorry.Game(position=EIGHT_OUT)
    move = game.play("7 1-2 8-9 16-17 24-25 31-32 38-39 46-47")
    assert move not in game.start.shortlist
    assert sorry.review(game).moments[0].choice.loss >= 0
    assert sorry.hint(game.start).shortlist


def test_no_list_of_moves_can_outgrow_its_buffer():
    """The most that each card can give, before duplicates are dropped. Compiled code checks no bounds."""
    pawns, opponents, escorts = MOST_OUT, MOST_OUT, 3
    one_count = pawns + escorts  # A pawn in Start takes the place of one that is out.
    pairs, pairs_with_fire = pawns * (pawns - 1) * 6, 2 * (pawns - 1) * 6
    most = {
        "1": opponents * one_count,
        "2": (pawns + 1) * one_count,
        "7": one_count + pairs + pairs_with_fire * escorts + MOST_LONG_SPLITS * (1 + escorts),
        "10": one_count + pawns,
        "11": one_count + pawns * (opponents + pawns // 2),
        "sorry": one_count + 2 * (opponents + pawns // 2),
    }
    discards_and_jump, written_and_not_counted = HAND_SIZE + 1, 1
    bound = sum(sorted(most.values())[-HAND_SIZE:]) + discards_and_jump + written_and_not_counted
    busiest = Position.parse(
        "rules=classic,teams,points,tokens:yes,sorry4:yes red=5,20,40,s1 yellow=12,36,48,57"
        " blue=0,8,17,27 green=33,44,52,55 fire=red:s1 turn=red hand=1,2,7,10,11"
    )
    assert 500 < len(every_way(state_of(busiest))) <= bound <= MAX_MOVES
