"""One game from the first card to the last, and the end of a game in each other way that people play."""

import itertools

from playwright.sync_api import expect

from tests.browser.play.player import MOST_TAPS
from tests.browser.support import PHONE

TWO = {"red": "here", "yellow": "greedy"}
TEAMS_NEAR_HOME = "red=58,s2 yellow=s1,home blue=start,20 green=start,40 turn=red"
FOUR = {"red": "here", "blue": "greedy", "yellow": "greedy", "green": "greedy"}


def test_classic_by_clicking_then_a_rematch(sit):
    player = sit(seats=TWO, rules="classic,pawns:2")
    assert {"draw", "place"} <= player.finish()
    view = player.check_ending()
    moves = [
        event for event in player.table.ask("GET", "events?after=0")["events"] if event["kind"] != "draw"
    ]
    expect(player.page.locator(".log .card-chip")).to_have_count(len(moves))

    player.tap("rematch")
    expect(player.page.locator(".result")).to_have_count(0)
    assert player.choices() == {"draw"}
    assert player.table.view()["game"] == view["game"] + 1
    assert player.pawns().count("red:start") == 2


def test_fire_and_ice_by_clicking(sit):
    tapped = set()
    for card in ("1", "2"):
        player = sit(f"rules=fire-ice,pawns:2 red=58,s2 yellow=25,s1 turn=red card={card}", TWO)
        tapped |= player.finish()
        player.check_ending()
    assert {"draw", "pawn", "place", "fire", "ice"} <= tapped


def test_teams_by_clicking(sit):
    player = sit(
        "rules=teams,pawns:2 red=s3,home yellow=s2,home blue=start,20 green=start,40 turn=red card=7", FOUR
    )
    player.finish()
    assert player.check_ending()["board"]["winners"] == ["red", "yellow"]


def test_teams_with_points_by_clicking(sit):
    player = sit(f"rules=teams,points,pawns:2 {TEAMS_NEAR_HOME} hand=1,2,3,5,10", FOUR)
    assert {"card", "pawn", "place"} <= player.finish()
    view = player.check_ending()
    for colour, points in view["scores"].items():
        expect(player.page.locator(f'.result tr[data-colour="{colour}"] td').last).to_have_text(str(points))


def test_by_touch_on_a_phone(sit):
    player = sit(
        "rules=2013-classic,pawns:2 blue=12,s2 green=40,s2 turn=blue",
        {"blue": "here", "green": "greedy"},
        size=PHONE,
        touch=True,
    )
    player.finish()
    player.check_ending()


def test_by_keyboard_on_the_board(sit):
    player = sit("rules=fire-ice,points,pawns:2 red=55,s1 yellow=25,s1 turn=red hand=1,2,3,5,7", TWO)
    keyboard, board = player.page.keyboard, player.page.get_by_role("application")
    player.look()
    keyboard.press("b")
    for turn in range(MOST_TAPS):
        state, spots = player.look()
        if state == "over":
            break
        if turn % 3 == 0 and len(spots) > 2:
            keyboard.press("ArrowRight")
        keyboard.press("Enter")
    player.check_ending()
    expect(board).to_be_focused()


def test_by_screen_reader_from_the_list_of_moves(sit):
    player = sit("rules=pawns:2 red=55,s2 yellow=25,s2 turn=red", TWO, size=PHONE, names={"yellow": "Bo"})
    page = player.page
    page.evaluate("""() => {
      window.heard = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) for (const line of addedNodes) heard.push(line.textContent);
      }).observe(document.querySelector("[role=log]"), { childList: true });
    }""")
    first = page.get_by_role("region", name="Your moves").get_by_role("button").first
    player.look()
    start = player.table.view()["event_count"]
    first.focus()
    for _ in itertools.takewhile(lambda _: player.look()[0] != "over", range(MOST_TAPS)):
        page.keyboard.press("Enter")
    player.check_ending()
    expect(first).to_be_focused()

    heard = iter(page.evaluate("heard"))
    for event in player.table.ask("GET", f"events?after={start}")["events"]:
        who = {"red": "You", "yellow": "Bo"}[event["colour"]]
        words = {"draw": " drew ", "pass": event["reason"]}.get(event["kind"], event["text"])
        words = words if who == "You" else words.replace("your", "their").replace("you", "they")
        assert any(line.startswith(who) and words in line for line in heard), (
            f"Not heard in its turn: {event}"
        )
    assert any("win" in line for line in heard)
