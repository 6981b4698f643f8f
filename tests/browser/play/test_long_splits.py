"""A team's 7 among three pawns, and the 2013 board's slides."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, check_screen

IDLE = "blue=start,start,start,start green=start,start,start,start"
THREE = f"rules=teams red=5,20,home,home yellow=40,home,home,home {IDLE} turn=red card=7"
SPLIT = "7 5-7 20-22 yellow:40-43"


def test_a_three_pawn_split_by_touch_with_a_way_back(sit):
    red = sit(THREE, size=PHONE, touch=True).tap("pawn-red:5", "place-red:8")
    expect(red.prompt).to_contain_text("4 to go. Tap another pawn.")
    assert red.choices() == {"pawn-red:20", "pawn-yellow:40"}
    check_screen(red.page, scrolls=False)
    red.tap("back").look()
    assert "red:5" in red.pawns()
    red.tap("pawn-red:5", "place-red:7", "pawn-red:20", "place-red:22")
    assert red.choices() == {"place-yellow:43"}
    assert red.tap("place-yellow:43").played() == SPLIT


def test_a_three_pawn_split_by_keyboard(sit):
    red = sit(THREE)
    red.look()
    red.page.keyboard.press("b")
    for key in ["pawn-red:5", "place-red:7", "pawn-red:20", "place-red:22", "place-yellow:43"]:
        assert key in red.choices()
        for _ in range(12):
            if not red.page.locator(f'.target.pointed[data-target="{key}"]').count():
                red.page.keyboard.press("ArrowRight")
        red.page.keyboard.press("Enter")
    assert red.played() == SPLIT


def test_the_screen_readers_list_builds_a_split_from_a_hand(sit):
    position = THREE.replace("teams", "teams,points").replace("card=7", "hand=4,7,sorry,sorry,sorry")
    red = sit(position, {"red": "here", "blue": "gentle", "yellow": "gentle", "green": "gentle"})
    red.look()
    listed = red.page.get_by_role("region", name="Your moves").get_by_role("listitem").get_by_role("button")
    expect(listed).to_have_count(9)
    for words in [
        "beginning with the red pawn on square 20",
        "Go back a choice",
        "beginning with the red pawn on square 5",
        "to square 7",
        "Red pawn on square 20",
        "to square 22",
        "to square 43",
    ]:
        listed.filter(has_text=words).press("Enter")
    red.look()
    assert red.table.ask("GET", "events")["events"][0]["move"] == SPLIT


def test_a_part_whose_answer_is_lost_is_put_back(sit):
    red = sit(THREE)
    red.page.route(
        "**/api/parts", lambda route: route.fulfill(body="{", content_type="application/json"), times=1
    )
    red.tap("pawn-red:5", "place-red:7")
    expect(red.page.locator(".toast")).to_contain_text("cannot be reached")
    assert "pawn-red:5" in red.choices()
    assert red.tap("pawn-red:5", "place-red:7").choices() == {"pawn-red:20", "pawn-yellow:40"}


def stripes(page, square):
    return [
        each.get_attribute("data-colour") for each in page.locator(f'[data-slide="{square}"] .stripe').all()
    ]


def test_a_2013_pawn_takes_a_slide_that_is_striped_in_its_colour(sit):
    red = sit("rules=fire-ice red=13,home,home blue=start,start,18 turn=red card=3")
    assert stripes(red.page, 16) == ["red", "yellow", "green"]
    expect(red.page.locator('[data-slide="16"] .struck-out')).to_have_count(1)
    red.tap("place-red:16").played()
    assert {"red:19", "blue:start"} <= set(red.pawns()) and "blue:18" not in red.pawns()
