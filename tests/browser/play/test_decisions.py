"""Every kind of decision, made on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.support import Table

YELLOW = "yellow=start,start,start,40"
FIRE_ICE = "rules=fire-ice yellow=start,35,40"


@pytest.mark.parametrize(
    ("position", "taps", "move"),
    [
        (f"red=start,start,start,20 {YELLOW} card=10", ["place-red:19"], "10 20-19"),
        (f"red=start,start,start,20 {YELLOW} card=10", ["place-red:30"], "10 20-30"),
        (f"red=start,start,start,20 {YELLOW} card=sorry", ["place-red:40"], "sorry start-40"),
        (f"red=start,start,start,s1 {YELLOW} card=2", ["pawn-red:start", "place-red:4"], "2 start-4"),
        (f"red=start,start,start,58 {YELLOW} card=11", ["finish"], "11 pass"),
        (f"red=start,start,start,29 {YELLOW} card=11", ["place-red:40", "go"], "11 29-40"),
        (f"{FIRE_ICE} red=home,home,20 card=1", ["ice-yellow:35", "place-red:21"], "1 ice 35 20-21"),
        (f"{FIRE_ICE} red=home,home,20 card=2", ["fire-red:20", "place-red:22"], "2 fire 20 20-22"),
        (f"{FIRE_ICE} red=home,home,20 card=2", ["leave-fire", "place-red:22"], "2 20-22"),
        (f"{FIRE_ICE} red=home,home,20 fire=red:20", ["pawn-red:20", "place-red:30"], "jump"),
        (
            f"rules=points red=start,start,start,start {YELLOW} hand=3,4,5,8,12",
            ["card-4", "discard"],
            "discard 4",
        ),
    ],
)
def test_taps_make_the_move(sit, position, taps, move):
    player = sit(f"{position} turn=red", {"red": "here", "yellow": "greedy"}).tap(*taps)
    player.look()
    assert player.table.ask("GET", "events?after=0")["events"][0]["move"] == move


def test_an_11_swaps_with_a_pawn_that_it_could_also_bump(sit):
    player = sit(f"red=start,start,start,29 {YELLOW} turn=red card=11").tap("place-red:40")
    assert player.choices() == {"go", "swap"}
    player.tap("swap").look()
    assert {"red:40", "yellow:29"} <= set(player.pawns())


def test_fire_escorts_a_pawn_home_only_if_the_player_likes(sit):
    player = sit(f"{FIRE_ICE} red=start,20,s3 fire=red:s3 turn=red card=3").tap(
        "pawn-red:s3", "place-red:home"
    )
    assert player.choices() == {"escort-red:20", "finish"}
    player.tap("escort-red:20").look()
    assert player.pawns().count("red:home") == 2


def test_a_7_offers_only_parts_that_can_be_completed_and_the_first_can_be_cancelled(sit):
    player = sit(f"red=start,start,5,s4 {YELLOW} turn=red card=7").tap("pawn-red:5")
    assert player.choices() == {"place-red:10", "place-red:11", "place-red:12"}

    player.tap("place-red:10")
    assert player.choices() == {"place-red:home"}
    assert "red:10" in player.pawns()
    player.tap("back")
    assert player.choices() == {"pawn-red:5", "pawn-red:s4"}
    assert "red:5" in player.pawns()
    assert player.table.view()["event_count"] == 0

    player.tap("pawn-red:s4", "place-red:s5", "place-red:11").look()
    assert {"red:11", "red:s5"} <= set(player.pawns())


def test_a_shared_screen_hides_each_hand_until_its_owner_asks(sit):
    player = sit(
        f"rules=points red=start,start,start,20 {YELLOW} turn=red hand=3,4,5,8,12", names={"yellow": "Bo"}
    )
    faces, listed = player.page.locator(".hand .card-face"), player.page.locator(".move-list li")
    assert player.look()[0] == "hidden"
    expect(faces).to_have_count(0)
    expect(listed).to_have_text(["Show my cards"])

    player.tap("reveal")
    expect(faces).to_have_count(5)
    player.tap("card-3", "place-red:23")
    expect(player.prompt).to_contain_text("Only Bo may look")
    expect(faces).to_have_count(0)


WALK = """async (view) => {
  const { Decision } = await import("./table/decision.js");
  const reached = new Set();
  const walk = (keys) => {
    const decision = new Decision(view);
    for (const key of keys) decision.pick(decision.choices.find((choice) => choice.key === key));
    if (decision.outcome) return reached.add(decision.outcome.notation);
    if (decision.choices.length === 0) throw new Error(`A dead end after ${keys}`);
    for (const { key } of decision.choices) walk([...keys, key]);
  };
  walk([]);
  return [...reached];
}"""


@first_visit
def test_the_choices_lead_to_every_legal_move_and_to_no_dead_end(server, page):
    page.goto("/")
    seats = dict.fromkeys(["red", "blue", "yellow", "green"], "here")
    pawns = "red=start,57,s3 blue=start,8,26 yellow=start,20,28 green=start,1,46 fire=red:s3 ice=blue:8"
    for cards in ["hand=1,2,3,4,5", "hand=7,10,11,12,sorry"]:
        for rules in ["fire-ice,teams,points,split:two", "fire-ice,points,start:count,slides:all"]:
            view = Table(server, seats, position=f"rules={rules} {pawns} turn=red {cards}").view()
            offered = {way["move"] for move in view["moves"] for way in [move, *move["ways"]]}
            assert set(page.evaluate(WALK, view)) == offered
