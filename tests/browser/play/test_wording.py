"""What the table says, and that there is room to read it."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.player import SETTINGS
from tests.browser.scenes import press
from tests.browser.support import PHONE, SHORT_PHONES, check_screen, settle

BOT = {"red": "here", "yellow": "greedy"}
OWN_BUMP = "red=start,start,6,18 yellow=start,start,start,40 turn=red"
IS_WHOLE = """(element) => {
  const box = element.getBoundingClientRect();
  const inside = ({ top, bottom }) => top <= box.top + 1 && box.bottom <= bottom + 1;
  let whole = box.height > 0 && inside({ top: 0, bottom: innerHeight });
  for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement) {
    if (getComputedStyle(parent).overflowY !== "visible") whole &&= inside(parent.getBoundingClientRect());
  }
  return whole;
}"""


def can_be_read(page, selector):
    settle(page)
    return page.locator(selector).first.evaluate(IS_WHOLE)


def with_tips(player):
    player.page.evaluate(SETTINGS, {"pace": "instant", "sound": False})
    return player


@pytest.mark.parametrize("size", SHORT_PHONES)
@pytest.mark.parametrize("cards", ["card=10", "rules=points hand=10,10,10,10,4"])
def test_a_short_phone_shows_the_whole_warning_and_what_the_computer_did(sit, size, cards):
    player = sit(f"{OWN_BUMP} {cards}", BOT, size=size, touch=True)
    page = player.page
    player.tap(*["card-10"] * ("hand" in cards), "pawn-red:6", "place-red:16")
    expect(player.prompt).to_contain_text("Tap it again")
    assert can_be_read(page, ".prompt-detail.warning")
    player.tap("place-red:16").look()
    expect(page.locator(".log-line").first).to_have_attribute("data-colour", "yellow")
    assert can_be_read(page, ".log-line") and can_be_read(page, ".prompt-instruction")
    press(page, "Show all that happened")
    expect(page.get_by_role("dialog").locator(".log-line").last).to_contain_text("forward 10")
    page.keyboard.press("Escape")


def test_a_tip_never_covers_a_reason_or_outlives_its_card(sit):
    player = with_tips(
        sit(
            f"rules=points {OWN_BUMP} hand=3,5,10,10,sorry".replace(",40", ",start"),
            BOT,
            size=PHONE,
            touch=True,
        )
    )
    page, lesson = player.page, player.page.locator(".prompt-tip")
    player.tap("card-3")
    expect(lesson).to_contain_text("The 3 card")
    for card in ("5", "3"):
        page.locator(f'.hand-card[data-card="{card}"]').tap()
    expect(lesson).to_be_hidden()
    page.locator('.hand-card[data-card="10"]').first.tap()
    page.locator('.hand-card[data-card="sorry"]').tap()
    expect(page.get_by_text("That card has no move.").first).to_be_visible()
    player.tap("pawn-red:6", "place-red:16")
    expect(page.locator(".prompt-detail")).to_contain_text("Tap it again")
    expect(page.locator(".prompt-detail")).to_be_visible()


def test_a_hand_with_no_move_says_that_a_card_must_go(sit):
    player = sit(
        "rules=points red=start,start,start,start yellow=start,start,start,start turn=red hand=3,4,5,8,12",
        BOT,
    )
    expect(player.prompt).to_contain_text("No card has a move. Choose one to discard.")
    expect(player.page.locator(".hand-card.idle")).to_have_count(5)


def test_the_piles_count_never_shows_cards_that_are_in_the_hands(sit):
    player = sit(
        seats={"red": "here", "blue": "greedy", "yellow": "greedy", "green": "greedy"}, rules="points"
    )
    player.look()
    player.page.evaluate(
        """() => {
          const count = document.querySelector(".draw-pile > text");
          window.counts = [];
          new MutationObserver((changes) => {
            for (const { addedNodes: [text] } of changes) counts.push(Number(text?.textContent ?? 0));
          }).observe(count, { childList: true });
        }"""
    )
    while player.table.view()["event_count"] < 32:
        player.tap(min(player.choices()))
    player.look()
    counts = player.page.evaluate("counts")
    assert (min(counts), max(counts), counts[-1] > 10) == (0, 25, True)


def test_a_phone_tells_the_seats_apart_and_shows_partners_and_points(sit):
    names = {"red": "Grandmother Alice", "yellow": "Grandmother Beth"}
    seats = {"red": "here", "blue": "greedy", "yellow": "gentle", "green": "greedy"}
    board = "red=s5 blue=start yellow=home green=start turn=red hand=1,4,5,8,12"
    player = sit(f"rules=teams,points,pawns:1 {board}", seats, names=names, size=SHORT_PHONES[2], touch=True)
    page = player.page
    player.tap("card-1", "place-red:home").look()
    expect(page.locator(".result tbody th")).to_have_text([names["red"], "Gizmo", names["yellow"], "Bolt"])
    check_screen(page, scrolls=False)
    player.tap("rematch")
    expect(page.locator(".result")).to_have_count(0)
    red = page.locator('.seat[data-colour="red"]')
    expect(red.locator(".seat-tag")).to_have_text(["you", "with yellow"])
    expect(red.locator(".seat-total")).to_be_visible()
    for colour in names:
        tail = page.locator(f'.seat[data-colour="{colour}"] .two-pieces > span').last
        assert tail.inner_text() == names[colour].split()[1] and tail.bounding_box()["width"] > 18


def test_ice_leaves_a_pawn_before_that_pawn_is_offered(sit):
    player = sit("rules=fire-ice red=5,20,home yellow=start,start,start ice=red:5 turn=red card=1", BOT)
    assert player.choices() == {"pawn-red:5", "pawn-red:20"}
    expect(player.page.locator(".pawn.frozen")).to_have_count(0)
