from collections import Counter

import pytest
from hypothesis import given

import sorry
from sorry.bots.choosing import new_rng
from sorry.bots.greedy import choose_greedy, lead_after, opposing_sides
from sorry.bots.ranking import best_of
from sorry.game.names import COLOURS
from sorry.game.position import state_of
from tests.game.strategies import crowded_position, rule_mixes, seeded, seeds


def view_of(position):
    return sorry.Game(position=position, seed=0).view()


def progress(colour, place):
    """The yardstick's definition, worked out from the board's numbers alone."""
    if place == "start":
        return 0
    if place.isdigit():
        return 65 - ((2 + 15 * COLOURS.index(colour) - int(place)) % 60 + 6)
    return 65 - (0 if place == "home" else 6 - int(place[1])) + 10


def worth(position, move):
    after, teams = position.after(move), position.rules.teams
    side = {move.colour, COLOURS[COLOURS.index(move.colour) - 2]} if teams else {move.colour}
    totals = {
        colour: sum(progress(colour, place) for place in after.pawns[colour]) for colour in after.colours
    }
    own = sum(totals[colour] for colour in side)
    return (
        float("inf")
        if after.winners
        else own * (1 if teams else len(totals) - 1) - (sum(totals.values()) - own)
    )


@seeded(150)
@given(rule_mixes, seeds)
def test_greedy_keeps_to_its_definition(rules, seed):
    position = crowded_position(rules, seed)
    chosen = sorry.bot("greedy", seed)(view_of(position))
    assert worth(position, chosen) == max(worth(position, move) for move in position.shortlist)


@pytest.mark.parametrize(("name", "choices"), [("random", 4), ("greedy", 3)])
def test_choices_and_ties_are_even(name, choices):
    view, choose = (
        view_of("red=5,10,20,s1 yellow=start,start,start,start turn=red card=2"),
        sorry.bot(name, 1),
    )
    if name == "greedy":
        view = view_of("red=5,10,20,home yellow=start,start,start,start turn=red card=2")
    counts = Counter(choose(view) for _ in range(1000 * choices))
    assert len(counts) == choices
    assert all(890 < count < 1110 for count in counts.values())


def test_a_mistyped_bot_suggests_the_nearest():
    with pytest.raises(sorry.SorryError, match="Did you mean greedy"):
        sorry.bot("gredy")


def test_a_bot_says_when_it_is_not_its_turn():
    with pytest.raises(sorry.SorryError, match="another colour's turn"):
        sorry.bot("random")(sorry.Game().view("yellow"))


@seeded(100)
@given(rule_mixes, seeds)
def test_greedy_chooses_as_if_it_played_every_move_out(rules, seed):
    state = state_of(crowded_position(rules, seed))
    rules, board, moves = state.options, state.board, [*state.shortlist()]
    leads = [lead_after(rules, board, move, opposing_sides(rules, board)) for move in moves]
    assert choose_greedy(rules, board, moves, len(moves), new_rng(1)) == best_of(
        leads, len(moves), new_rng(1)
    )
