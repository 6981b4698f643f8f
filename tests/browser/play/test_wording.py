"""What the table says, and that there is room to read it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import SETTINGS
from tests.browser.scenes import press
from tests.browser.support import PHONE, SHORT_PHONES, Table, check_screen, settle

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
    expect(page.locator(".log-recap")).to_contain_text("Gizmo")
    assert can_be_read(page, ".log-recap") and can_be_read(page, ".prompt-instruction")
    press(page, "Settings and more", "What happened")
    expect(page.get_by_role("dialog").locator(".log-line").last).to_contain_text("You slid")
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
    expect(player.prompt).to_contain_text("No move. Throw a card away.")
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


TEAMS = "rules=teams,pawns:2 blue=start,start green=start,40"
TOLD = [
    ("red=5 yellow=40 card=5", "5 5-10", "You moved 5."),
    ("red=start yellow=4 card=1", "1 start-4", "You started a pawn and bumped Bo. Sorry!"),
    ("red=11,start yellow=17,18 card=5", "5 11-16", "You slid and bumped two of Bo’s pawns. Sorry!"),
    ("red=11,18 yellow=40,41 card=5", "5 11-16", "You slid and bumped one of your own pawns. Oops!"),
    ("red=5 yellow=40 card=11", "11 swap 5 40", "You swapped places with Bo."),
    ("red=5,s3 yellow=40,41 card=7", "7 s3-home 5-9", "You split a 7 and brought a pawn Home!"),
    ("red=start yellow=40 card=sorry", "sorry start-40", "You jumped out of Start and bumped Bo. Sorry!"),
]
SAY = """async ([view, language]) => {
  await (await import("./i18n/language.js")).loadLanguage(language);
  return (await import("./table/wording.js")).eventNews(view, view.events[0]);
}"""


@first_visit
def test_moves_are_told_with_names_and_no_squares(server, page):
    page.goto(server.url)
    cases = [(f"rules=pawns:{board.split()[0].count(',') + 1} {board}", *rest) for board, *rest in TOLD] + [
        (f"{TEAMS} red=home,home yellow=20,start card=3", "3 20-23", "You moved 3 for Bo."),
        ("rules=fire-ice,pawns:1 red=5 yellow=40 card=1", "1 ice 40 5-6", "You froze Bo and moved 1."),
    ]
    for board, move, words in cases:
        seats = {colour: "here" for colour in ("red", "blue", "yellow", "green") if f"{colour}=" in board}
        view = Table(server, seats, names={"yellow": "Bo"}, position=f"{board} turn=red").play(move)
        view["you"]["colours"] = ["red"]
        assert page.evaluate(SAY, [view, "en-GB"]) == words


def test_stuck_turns_share_a_line_and_a_line_shows_its_move(sit):
    player = sit(
        "rules=points red=start,start,start,start yellow=start,start,start,start turn=red hand=3,4,5,8,12"
    )
    page, table = player.page, player.table
    stuck = 0
    while not table.play()["events"][-1]["steps"]:
        stuck += 1
    assert stuck > 1
    expect(page.locator(".log-words").last).to_have_text("Nobody could move.")
    expect(page.locator(".log-line").last.locator(".card-chip")).to_have_count(stuck)
    player.look()
    move = page.locator(".log-line button")
    expect(move).to_have_accessible_name(re.compile("from Start to square"))
    move.press("Enter")
    expect(page.locator(".past")).to_be_visible()
    expect(move).to_have_attribute("aria-current", "step")
    move.click()
    expect(page.locator(".past")).to_have_count(0)
