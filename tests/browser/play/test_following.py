"""Following the game: motion, cues, pace, lessons and take-backs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import Player
from tests.browser.support import Table
from tests.serving import wait_until

AGAINST_BOT = {"red": "here", "yellow": "greedy"}
SLIDE = "red=start,start,start,21 yellow=start,start,start,26 turn=red card=3"
RECORD_PLACES = """() => {
  window.places = [];
  new MutationObserver((changes) => places.push(...changes.map(({ target }) => target.dataset.pawn)))
    .observe(document.querySelector(".board"), { subtree: true, attributeFilter: ["data-pawn"] });
  window.flourishes = new Set();
  new MutationObserver((changes) => {
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      flourishes.add(added.querySelector("[class]").classList[0]);
  }).observe(document.querySelector(".flourishes"), { childList: true });
}"""
COUNT_NOTES = """window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };"""
# Nothing that moves ever ends by itself.
HOLD_THE_CLOCK = """() => {
  const [animate, wait] = [Element.prototype.animate, setTimeout];
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e7); };
  window.setTimeout = (act, delay) => wait(act, delay > 500 ? 1e7 : delay);
}"""
LOUD = {"sound": True}


def notes_played(page, action):
    before = page.evaluate("notes")
    action()
    return page.evaluate("notes") - before


def test_a_pawn_goes_square_by_square_slides_bumps_and_leaves_a_trail(sit):
    player = sit(SLIDE, motion=True, settings={"pace": "fast"})
    player.look()
    player.page.evaluate(RECORD_PLACES)
    player.tap("place-red:24").look()
    places = [place for place in dict.fromkeys(player.page.evaluate("places")) if place != "red:start"]
    assert places == ["red:22", "red:23", "red:24", "red:28", "yellow:start"]
    assert player.page.evaluate("[...flourishes]") == ["count", "streak", "burst", "shout"]
    expect(player.page.locator(".layer-trail .route-line")).to_have_count(2)


def test_nothing_moves_for_a_player_who_asked_for_less_motion(server, new_page):
    player = Player.sit(server, new_page(reduced_motion="reduce"), position=SLIDE, settings={"pace": "slow"})
    player.look()
    player.page.evaluate(
        "() => { window.moved = false; Element.prototype.animate = () => { moved = true; }; }"
    )
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.page.evaluate(RECORD_PLACES)
    player.tap("place-red:24").look()
    assert "red:28" in player.pawns()
    assert not player.page.evaluate("moved")
    assert "shout" in player.page.evaluate("[...flourishes]")


@pytest.mark.parametrize("by_key", [False, True])
def test_a_tap_or_a_key_finishes_a_move_and_does_nothing_else(sit, by_key):
    player = sit(SLIDE, motion=True, settings={"pace": "slow"})
    page = player.page
    player.look()
    page.evaluate(HOLD_THE_CLOCK)
    player.tap("place-red:24")
    expect(page.locator('[data-pawn="red:22"]')).to_be_attached()
    if by_key:
        page.keyboard.press("Enter")
    else:
        page.mouse.click(*player.spot(".draw-pile"))
    assert player.choices() == {"draw"}
    assert "red:28" in player.pawns()
    assert player.table.view()["event_count"] == 1
    page.reload()


def test_a_bump_is_felt_unless_that_is_switched_off(sit):
    for vibration in (True, False):
        player = sit(SLIDE, settings={"vibration": vibration})
        player.page.evaluate("() => { window.felt = []; navigator.vibrate = (beats) => felt.push(beats); }")
        player.tap("place-red:24").look()
        assert ([90, 50, 140] in player.page.evaluate("felt")) == vibration


def test_the_first_move_of_a_game_is_shown_from_where_it_began(sit):
    player = sit(SLIDE).tap("place-red:24")
    player.look()
    player.page.locator(".log-line button").click()
    past = player.page.locator(".past")
    for pawn in ("red:21", "yellow:26"):
        expect(past.locator(f'[data-pawn="{pawn}"]')).to_have_count(1)
    player.press(*player.spot(".past .draw-pile"))
    expect(past).to_have_count(0)
    assert player.table.view()["event_count"] == 1


def test_a_player_who_gives_up_leaves_the_board(sit):
    player = sit(
        "rules=pawns:1 red=5 blue=20 yellow=35 turn=red card=3", motion=True, settings={"pace": "fast"}
    )
    player.look()
    player.table.ask("POST", "give-up", {"game": 1, "colour": "yellow"})
    expect(player.page.locator('.side.vacant[data-colour="yellow"]')).to_be_attached()
    assert player.pawns() == ["blue:20", "red:5"]
    assert player.tap("place-red:8").played() == "3 5-8"


def test_the_turn_shows_on_the_board_and_in_the_title(sit):
    player = sit(SLIDE, names={"red": "Ann", "yellow": "<b>Bo</b>"})
    for colour, name in [("red", "Ann"), ("yellow", "<b>Bo</b>")]:
        expect(player.page).to_have_title(f"▶ {name}’s turn · Sorry!")
        expect(player.page.locator(".prompt h2")).to_have_text(f"{name}’s turn")
        expect(player.page.locator(".side.its-turn")).to_have_attribute("data-colour", colour)
        expect(player.page.locator(".seat[aria-current]")).to_have_attribute("data-colour", colour)
        player.tap(*player.choices())


@first_visit
def test_the_turn_is_heard_until_the_sound_is_muted(server, page):
    page.add_init_script(COUNT_NOTES)
    sound = page.get_by_role("button", name="Sound")
    Player.sit(server, page, position=SLIDE).look()
    sound.click()
    # The browser takes a moment to wake its sound, and only then can a new table call its first player.
    wait_until(
        lambda: notes_played(page, lambda: Player.sit(server, page, position=SLIDE, settings=LOUD).look())
    )

    player = Player.sit(server, page, position=SLIDE, settings=LOUD)
    player.look()
    sound.click()
    assert notes_played(page, lambda: player.tap("place-red:24").look()) == 0
    page.reload()
    expect(sound).to_have_attribute("aria-pressed", "false")


def test_each_colour_has_its_own_shape_on_pawns_slides_and_seats(sit):
    colours = ["red", "blue", "yellow", "green"]
    page = sit(seats=dict.fromkeys(colours, "here")).page
    expect(page.locator(".seat")).to_have_count(4)
    shapes = set()
    for colour in colours:
        mine = f'[data-colour="{colour}"]'
        places = [f".pawn {mine} .symbol", f".slide{mine} .symbol", f".seat{mine} .symbol"]
        (shape,) = {page.locator(place).first.get_attribute("d") for place in places}
        shapes.add(shape)
    assert len(shapes) == len(colours)


def test_a_pass_costs_no_click_and_its_reason_stays_in_sight(sit):
    player = sit("red=start,start,start,start yellow=start,start,start,start turn=red card=5", AGAINST_BOT)
    assert player.choices() == {"draw"}
    expect(player.prompt).to_contain_text("No move with a 5: you need a 1 or a 2 to start.")


def test_a_swap_that_was_declined_is_not_told_as_having_no_move(sit):
    player = sit("red=start,start,start,0 yellow=start,start,start,40 turn=red card=11", AGAINST_BOT)
    expect(player.tap("finish").page.locator(".log")).to_contain_text("You chose not to swap.")


def test_another_players_pass_is_told_of_them(sit):
    player = sit("red=start,start,start,start yellow=start,start,start,start turn=yellow card=5", AGAINST_BOT)
    expect(player.page.locator(".log")).to_contain_text("passed with a 5: they need a 1 or a 2 to start.")


def test_settings_are_remembered_and_play_what_needs_no_thought(sit):
    player = sit(SLIDE)
    page = player.page
    menu = page.get_by_role("button", name="Settings and more")
    menu.click()
    page.get_by_role("radio", name="Fast").check()
    page.get_by_role("checkbox", name="Draw for me").check()
    page.reload()
    menu.click()
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    assert player.table.view()["event_count"] == 0

    page.get_by_role("checkbox", name="Play forced moves").check()
    page.keyboard.press("Escape")
    wait_until(lambda: player.table.view()["event_count"] >= 2)
    events = player.table.ask("GET", "events?after=0")["events"]
    assert [event["move"] for event in events[:2]] == ["3 21-24", "draw"]


def test_each_card_is_explained_once_until_the_player_has_had_enough(server, sit):
    page = sit(settings={"explain": True}, seats=AGAINST_BOT, first="red").page
    lesson = page.locator(".prompt-tip")

    def deal(card):
        table = Table(server, AGAINST_BOT, position=SLIDE.replace("card=3", f"card={card}")).open(page)
        page.locator(".table").wait_for()
        Player(page, table).look()

    deal(7)
    expect(lesson).to_contain_text("split the 7 between two pawns")
    deal(7)
    expect(lesson).to_be_hidden()
    deal(4)
    page.get_by_role("button", name="Stop tips").click()
    deal(10)
    expect(lesson).to_be_hidden()


def test_a_move_is_taken_back_while_the_computer_is_still_replying(sit):
    position = "red=start,start,5,35 yellow=start,start,start,50 turn=red card=3"
    player = sit(position, AGAINST_BOT, motion=True, settings={"pace": "slow"})
    before = player.look() and player.pawns()
    player.tap("pawn-red:5")
    undo = player.page.get_by_role("button", name="Take back")
    expect(undo).to_have_attribute("aria-disabled", "false")
    undo.click()
    expect(player.page.locator(".log-line").first).to_contain_text("You took back")
    assert player.choices() == {"pawn-red:5", "pawn-red:35"}
    assert player.pawns() == before


def test_a_reload_brings_back_the_log(sit):
    player = sit(SLIDE, AGAINST_BOT).tap("place-red:24")
    player.look()
    lines = player.page.locator(".log-line")
    before = lines.all_text_contents()
    assert "slid and bumped" in before[-1]
    player.page.reload()
    expect(lines).to_have_text(before)


def test_another_players_move_takes_no_focus_and_keys_read_the_position(sit):
    player = sit(SLIDE, names={"red": "Ann"})
    page = player.page
    player.look()
    page.keyboard.press("p")
    expect(page.locator("#toasts")).to_contain_text("Ann, red: 3 in Start and 1 on square 21.")
    sound = page.get_by_role("button", name="Sound")
    sound.focus()
    player.table.play()
    expect(page).to_have_title(re.compile("Yellow’s turn"))
    expect(sound).to_be_focused()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Read out the position")
