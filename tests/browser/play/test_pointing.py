"""Taps that miss, dragging, previews and warnings."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, PHONE_SIDEWAYS

# Red's 4 forward reaches blue's slide, on which stand yellow and red's own pawn.
RISKY = "red=start,5,20,27 yellow=start,start,start,26 turn=red card=7"
PLAIN = "red=start,start,5,35 yellow=start,start,start,50 turn=red card=3"
HIDDEN_BY_MARKS = """() => {
  const marks = [...document.querySelectorAll(".bump-mark, .figure-plate, .pointing-hand")];
  const overlap = (...parts) => {
    const [a, b] = parts.map((part) => part.getBoundingClientRect());
    // The box of a turned hand has empty corners.
    const slack = parts.some((part) => part.matches(".pointing-hand")) ? 12 : 0;
    return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > slack;
  };
  return marks.flatMap((mark) => [...marks, ...document.querySelectorAll(".pawn-shape")]
    .filter((other) => other !== mark && overlap(mark, other))
    .map((other) => `${mark.classList} hides ${other.classList}`));
}"""


def test_a_tap_that_misses_goes_to_the_nearest_target(sit):
    player = sit(PLAIN, size=PHONE, touch=True)
    x, y = player.look()[1]["pawn-red:5"]
    player.press(x - 22, y - 22)
    assert player.played() == "3 5-8"


def test_a_pawn_with_one_place_to_go_needs_one_tap_unless_it_would_bump_its_own(sit):
    player = sit("red=start,5,21,27 yellow=start,start,start,8 turn=red card=3", size=PHONE, touch=True)
    player.look()
    expect(player.page.locator(".layer-options .route-head")).to_have_count(2)
    assert player.tap("pawn-red:21").choices() == {"place-red:24"}
    player.tap_pawn("red:5")
    assert player.played() == "3 5-8"


@pytest.mark.parametrize("first", [3, 25])
def test_the_marks_of_a_move_hide_neither_a_pawn_nor_one_another(sit, first):
    others = ",".join(str(first + step) for step in (1, 4, 5, 6))
    player = sit(f"red=start,s1,{first},{first + 8} yellow={others} turn=red card=7").tap(f"pawn-red:{first}")
    player.look()
    player.page.mouse.move(0, 0)
    expect(player.page.locator(".bump-mark").nth(2)).to_be_attached()
    assert player.page.evaluate(HIDDEN_BY_MARKS) == []
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator(".pointing-hand")).to_be_attached()
    assert player.page.evaluate(HIDDEN_BY_MARKS) == []


def test_numbers_and_the_list_of_moves_wait_for_a_keyboard(sit):
    player = sit(PLAIN)
    page, numbers = player.page, player.page.locator(".square-numbers").first
    player.look()
    expect(numbers).to_be_hidden()
    expect(page.locator(".move-list")).to_have_css("clip-path", "inset(50%)")
    page.keyboard.press("ArrowRight")
    expect(numbers).to_be_visible()
    expect(page.locator(".move-list")).to_have_css("clip-path", "none")


def test_a_pawn_is_dragged_to_its_place_and_returns_if_dropped_elsewhere(sit):
    player = sit(PLAIN)
    mouse, home = player.page.mouse, player.look()[1]["pawn-red:5"]
    before = player.spot('[data-pawn="red:5"]')
    mouse.move(*home)
    mouse.down()
    mouse.move(*player.spot(".draw-pile"), steps=3)
    assert player.spot('[data-pawn="red:5"]')[1] < before[1] - 100
    mouse.up()
    assert abs(player.spot('[data-pawn="red:5"]')[1] - before[1]) < 20
    assert player.table.view()["event_count"] == 0

    mouse.move(*home)
    mouse.down()
    mouse.move(*player.look()[1]["place-red:8"], steps=3)
    mouse.up()
    assert player.played() == "3 5-8"


def test_a_finger_drags_too(sit):
    player = sit(PLAIN, size=PHONE, touch=True)
    screen = player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    x, y = player.look()[1]["pawn-red:35"]
    touch("touchStart", (x, y))
    touch("touchMove", (x + 30, y + 20))
    expect(player.page.locator('[data-target="place-red:38"]')).to_be_attached()
    touch("touchMove", player.look()[1]["place-red:38"])
    touch("touchEnd")
    expect(player.page.locator('[data-pawn="red:38"]')).to_be_attached()
    assert player.played() == "3 35-38"


def test_hovering_shows_the_path_the_slide_and_who_is_bumped(sit):
    player = sit(RISKY).tap("pawn-red:20")
    preview = player.page.locator(".layer-preview")
    player.page.mouse.move(*player.look()[1]["place-red:24"])
    expect(preview.locator(".route-dot")).to_have_count(3)
    expect(preview.locator(".route-line.sliding")).to_have_count(1)
    expect(preview.locator(".bump-mark")).to_have_count(2)
    expect(preview.locator(".bump-mark.own")).to_have_count(1)
    expect(player.prompt).to_contain_text("That bumps your own pawn")

    player.page.mouse.move(*player.look()[1]["place-red:22"])
    expect(preview.locator(".bump-mark")).to_have_count(0)
    expect(player.prompt).not_to_contain_text("Careful")


def test_a_finger_is_warned_before_it_bumps_its_own_pawn(sit):
    player = sit(RISKY, size=PHONE, touch=True).tap("pawn-red:20", "place-red:24")
    expect(player.prompt).to_contain_text("Tap it again")
    expect(player.page.locator(".layer-preview .bump-mark.own")).to_have_count(1)
    assert "red:20" in player.pawns()
    player.tap("place-red:24").look()
    assert "red:28" in player.pawns()


def test_a_pawn_that_cannot_move_says_why(sit):
    player = sit("red=start,5,10,s3 yellow=start,start,start,50 turn=red card=5", size=PHONE, touch=True)
    for pawn, reason in [
        ("s3", "Home needs exactly 3"),
        ("5", "Your own pawn is there"),
        ("start", "a 1 or a 2"),
    ]:
        player.tap_pawn(f"red:{pawn}")
        expect(player.page.locator(".bubble")).to_contain_text(reason)
    assert player.table.view()["event_count"] == 0


def test_a_partners_pawn_on_a_destination_is_tapped_as_the_destination(sit):
    others = "blue=start,start,start,start green=start,start,start,start"
    player = sit(f"rules=teams red=start,start,start,5 yellow=start,start,start,8 {others} turn=red card=3")
    player.tap("pawn-red:5").tap_pawn("yellow:8")
    assert player.played() == "3 5-8"


def test_a_finger_is_asked_again_before_it_swaps_with_the_partner(sit):
    others = "blue=start,start,start,start green=start,start,start,start"
    position = f"rules=teams red=start,start,start,5 yellow=start,start,start,8 {others} turn=red card=11"
    player = sit(position, size=PHONE, touch=True).tap("pawn-red:5", "place-red:8")
    expect(player.prompt).to_contain_text("Tap it again")
    player.tap("place-red:8").look()
    assert {"red:8", "yellow:5"} <= set(player.pawns())


def test_turning_the_phone_loses_nothing_of_a_split_7(sit):
    player = sit(RISKY, size=PHONE, touch=True).tap("pawn-red:5", "place-red:8")
    choices = player.choices()
    player.page.set_viewport_size(dict(zip(["width", "height"], PHONE_SIDEWAYS, strict=True)))
    assert player.choices() == choices
    player.tap("pawn-red:27", "place-red:31").look()
    assert {"red:8", "red:34"} <= set(player.pawns())
