"""Double taps, and hands that stay hidden from the others at one screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.play.player import Player
from tests.browser.scenes import press
from tests.browser.support import PHONE

STUCK = "rules=points red=start,start,start,start yellow=start,start,start,start turn=red hand=3,4,5,8,12"
WINNING = "rules=points,pawns:1 red=s5 yellow=40 turn=red hand=1,4,5,8,12"


def face_up(player):
    return [
        card
        for card in player.page.locator(".hand-card").evaluate_all(
            "(all) => all.map((each) => each.dataset.card)"
        )
        if card
    ]


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_tap_on_discard_leaves_the_next_hand_face_down(sit, touch):
    player = sit(STUCK, size=PHONE, touch=touch).tap("reveal", "card-4")
    player.double_tap("discard")
    assert (player.look()[0], face_up(player)) == ("hidden", [])
    assert len(face_up(player.tap("reveal"))) == 5


def test_a_double_tap_on_rematch_leaves_the_first_hand_face_down(sit):
    player = sit(WINNING, size=PHONE, touch=True).tap("reveal", "card-1", "place-red:home")
    player.double_tap("rematch")
    expect(player.page.locator(".table")).to_have_attribute("data-state", "hidden")
    assert face_up(player) == []


def test_a_double_tap_does_not_pass_the_guard_on_ones_own_pawn(sit):
    player = sit("red=start,start,6,18 yellow=start,start,start,40 turn=red card=10", size=PHONE, touch=True)
    player.tap("pawn-red:6").double_tap("place-red:16")
    expect(player.prompt).to_contain_text("Sure? Tap it again.")
    assert player.table.view()["events"] == []
    assert player.tap("place-red:16").played() == "10 6-16"


def test_a_double_tap_on_a_pawn_only_moves_it(sit):
    player = sit("red=start,start,5,20 yellow=start,start,start,40 turn=red card=3", touch=True)
    player.double_tap("pawn-red:5")
    assert (player.choices(), player.table.view()["event_count"]) == ({"draw"}, 1)


def test_a_hand_can_be_turned_down_again(sit):
    player = sit(STUCK, size=PHONE, touch=True).tap("reveal", "card-4")
    press(player.page, "Hide my cards")
    assert (player.look()[0], face_up(player)) == ("hidden", [])


def test_no_hand_shows_while_the_screen_is_for_somebody_else(sit):
    player = sit(STUCK, size=PHONE, touch=True).tap("reveal", "card-4", "discard", "reveal")
    assert len(face_up(player)) == 5
    press(player.page, "Take back your last move")
    expect(player.page.get_by_role("button", name="Agree")).to_be_visible()
    assert face_up(player) == []
    player.page.get_by_role("button", name="No", exact=True).click()
    expect(player.page.locator(".table")).to_have_attribute("data-state", "hidden")
    assert len(face_up(player.tap("reveal"))) == 5
    press(player.page, "Players and invitations")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    assert face_up(player) == []


def test_looking_back_in_the_middle_of_a_game_shows_no_hand(sit):
    player = sit(STUCK.replace("3,4,5,8,12", "sorry,sorry,sorry,sorry,4"))
    page = player.page
    with page.expect_download() as download:
        press(page, "Settings and more", "Download record")
    record = Path(download.value.path()).read_text(encoding="utf-8")
    assert "red holds ? ? ? ? ?" in record and "yellow is dealt ? ? ? ? ?" in record
    page.evaluate("(id) => { location.hash = `#/replay/${id}` }", player.table.id)
    press(page, "Play on from here")
    expect(page.locator('.hand-card:not([data-card=""])')).to_have_count(5)
    assert face_up(player).count("sorry") < 4


def test_enter_pressed_twice_on_a_button_turns_up_nobodys_hand(server, page):
    player = Player.sit(server, page, position=STUCK).tap("reveal", "card-4")
    player.look()
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.locator('[data-key="discard"]').press("Enter")
    page.locator('[data-key="reveal"]').press("Enter")
    assert player.choices() == {"reveal"}
