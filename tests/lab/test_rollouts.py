import pytest

import sorry
from tests.cli.running import sorry as run
from tests.coach.scenes import WIN_IN_SIGHT, WINNING

DECK = [card for card, copies in sorry.Rules().cards.items() for _ in range(copies)]
# Red wins in two turns, with the 1 and the 3 in either order, unless yellow holds a 1.
RACE = "rules=points,again:no red=s3,s5,home,home yellow=s5,home,home,home turn=red hand=1,3,12,12,12"
HAND = ["1", "3", "12", "12", "12"]
HARMLESS = ["5", "5", "5", "5", "8", "8", "8", "8", "12"]


def all_but(*left):
    seen = DECK.copy()
    for card in left:
        seen.remove(card)
    return seen


def rollouts(text, **options):
    return {str(option.move): option.rollout for option in sorry.hint(text, **options).options}


def test_rollouts_draw_from_the_cards_that_are_left():
    """Red moves to Safety 3 and needs a 3. Yellow draws first, and needs a 1."""
    text = "red=s2,home,home,home yellow=s5,home,home,home turn=red card=1"
    (sure,) = rollouts(text, seen=all_but("1", "3", "3"), rollouts=200).values()
    (hopeless,) = rollouts(text, seen=all_but("1", "1"), rollouts=200).values()
    assert (sure.chance, hopeless.chance) == (1, 0)


def test_every_move_meets_the_same_rng_and_a_seed_repeats_it():
    seen = all_but(*HAND, *HARMLESS, "1")
    found = rollouts(RACE, seen=seen, rollouts=300)
    one, other = found["3 s3-home"], found["1 s5-home"]
    assert 0 < one.chance == other.chance < 1
    assert (one.loss, one.chance) == (other.loss, other.chance)
    assert found == rollouts(RACE, seen=seen, rollouts=300) != rollouts(RACE, seen=seen, rollouts=300, seed=1)


def test_hidden_hands_are_dealt_from_the_cards_not_seen():
    """Yellow holds five of the ten unseen cards."""
    found = rollouts(RACE, seen=all_but(*HAND, *HARMLESS, "1"), rollouts=2000)["3 s3-home"]
    assert found.chance == pytest.approx(0.5, abs=0.04)
    assert rollouts(RACE, seen=all_but(*HAND, *HARMLESS, "2"), rollouts=50)["3 s3-home"].chance == 1


def test_the_command_gives_intervals_and_a_verdict():
    done = run("hint", WIN_IN_SIGHT, "--rollouts", 100)
    assert done.status == 0
    assert any(
        line.startswith(WINNING) and "100.0% (96.3 to 100.0)" in line for line in done.out.splitlines()
    )
    assert done.out.endswith("The rollouts agree with the hint.\n")
