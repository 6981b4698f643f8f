"""Each state of the table fits at four sizes, and axe finds nothing in either theme."""

import hashlib

import pytest
from playwright.sync_api import expect

import sorry
from tests.browser.scenes import press
from tests.browser.support import (
    SIZES,
    Table,
    check_accessibility,
    check_layout,
    check_screen,
    layout_faults,
    settle,
)

NAMES = {"red": "Maximiliana Wolkenstein", "blue": "祖母", "yellow": "عبد الرحمن", "green": "Bo"}
SEATS = {"red": "here", "blue": "greedy", "yellow": "greedy", "green": "greedy"}
OTHERS = "blue=start,26,33 yellow=start,8,41 green=start,50,s1 turn=red"
# The board is the largest thing and is whole, nothing overlaps it, and no words of the prompt are cut off.
FIT = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const board = box(".stage");
  const faults = [];
  for (const part of [".table-bar", ".seats", ".prompt", ".log"]) {
    const { left, right, top, bottom, width, height } = box(part);
    if (width * height >= board.width * board.height) faults.push(`${part} is larger than the board`);
    const apart = left >= board.right || right <= board.left || top >= board.bottom || bottom <= board.top;
    if (!apart) faults.push(`${part} overlaps the board`);
  }
  for (const part of document.querySelectorAll(".table, .prompt, .prompt-body, .prompt-words")) {
    const cut = part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    if (cut) faults.push(`${part.className} is cut off`);
  }
  return faults;
}"""


def check_table(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert page.evaluate(FIT) == [], f"At {width}×{height}"
    check_screen(page, scrolls=False)


@pytest.mark.parametrize(
    ("position", "taps"),
    [
        ("rules=fire-ice,again:yes red=start,20,27 fire=red:27 ice=blue:33 card=2", []),
        ("rules=fire-ice,teams,points red=start,20,27 hand=1,7,11,sorry,12", ["card-7", "pawn-red:20"]),
        ("rules=fire-ice,points red=home,58,s5 hand=12,11,11,12,12", ["card-11"]),
    ],
)
def test_the_fullest_prompts(sit, position, taps):
    player = sit(f"{position} {OTHERS}", SEATS, names=NAMES, settings={"explain": True}).tap(*taps)
    player.look()
    check_table(player.page)


def test_zoomed_far_in_the_table_scrolls_only_downward(sit):
    player = sit(f"rules=fire-ice red=start,20,27 {OTHERS} card=7", SEATS, size=(320, 256))
    player.look()
    assert layout_faults(player.page) == []
    assert player.page.locator(".stage").bounding_box()["width"] > 280


def test_the_dialogs_and_the_list_of_moves(sit):
    player = sit(f"rules=fire-ice red=start,20,27 {OTHERS} card=7", SEATS, size=SIZES[0])
    page = player.page
    page.get_by_role("button", name="Settings and more").click()
    check_screen(page, scrolls=False)
    page.get_by_role("button", name="Keys").click()
    check_accessibility(page)
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    check_screen(page, scrolls=False)


def test_the_ending_has_scores_card_counts_the_secret_and_the_record(sit):
    player = sit(seats=SEATS, rules="classic,points,quick,pawns:1", names=NAMES)
    page = player.page
    seal = player.table.view()["seal"]
    press(page, "Settings and more", "Fair cards")
    expect(page.get_by_role("dialog", name="Fair cards")).to_contain_text(seal)
    page.keyboard.press("Escape")
    player.finish()
    view = player.check_ending()
    expect(page.locator(".result")).to_contain_text("5 for pawns Home, ")
    check_table(page)

    page.get_by_role("button", name="Look at the board").click()
    expect(page.locator(".result")).to_have_count(0)
    player.tap("sheet").check_ending()

    press(page, "Look at the board", "Card counts")
    dialog = page.get_by_role("dialog", name="Fair cards")
    expect(dialog).to_be_visible()
    shown_seal, secret = dialog.locator("dd").all_text_contents()
    assert shown_seal == seal == hashlib.sha256(bytes.fromhex(secret)).hexdigest()
    count = view["card_counts"]["red"]["7"]
    sevens = dialog.get_by_role("row").filter(has=page.get_by_role("rowheader", name="7", exact=True))
    expect(sevens.get_by_role("cell").first).to_contain_text(f"{count['drawn']} ({count['expected']:.1f})")
    check_screen(page, scrolls=False)

    with page.expect_download() as download:
        dialog.get_by_role("button", name="Download record").click()
    assert (
        list(sorry.Game.from_record(download.value.path().read_bytes()).winners) == view["board"]["winners"]
    )


@pytest.mark.parametrize("address", ["table", "tv"])
def test_a_spectator_and_a_television_follow_the_game_and_see_no_hand(server, page, address):
    position = f"rules=fire-ice,points red=start,20,27 {OTHERS} hand=3,4,5,8,12"
    table = Table(server, dict.fromkeys(SEATS, "here"), position=position, names=NAMES)
    page.goto(f"/#/{address}/{table.id}")
    table.play("3 20-23")
    expect(page.locator('[data-pawn="red:23"]')).to_be_attached()
    expect(page.locator(".prompt")).to_contain_text("Waiting for 祖母")
    expect(page.locator(".target, .hand-card")).to_have_count(0)
    if address == "tv":
        expect(page.get_by_role("button")).to_have_accessible_name("Language")
        check_accessibility(page)
    check_layout(page, scrolls=False)


def test_the_whole_menu_is_in_sight_and_beside_the_settings_where_there_is_room(sit):
    page = sit("red=start,5 yellow=start,40 rules=pawns:2 turn=red card=3").page
    page.get_by_role("button", name="Settings and more").click()
    for width, height in ((390, 844), (820, 1180), (1180, 820)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("link", name="New game")).to_be_in_viewport(ratio=1)
        if width > 800:
            expect(page.get_by_role("group", name="Theme")).to_be_in_viewport()
