"""The lesson, the short game and reading aloud."""

import re

from playwright.sync_api import expect

from tests.browser.play.player import SETTINGS, Player
from tests.browser.scenes import press
from tests.browser.support import PHONE, check_screen, choose_seat, shown_view, wait_for
from tests.browser.voices import give_voices, voice

VOICES = [
    voice("far", "en-GB", localService=False, default=True),
    voice("american", "en-US"),
    voice("british", "en-GB"),
    voice("far away", "de-DE", localService=False),
]
FOLLOW_THE_HAND = """() => {
  const lit = document.querySelector(".board:has(.pointing-hand) .target:not(.selected) .target-glow");
  const box = lit?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : Boolean(document.querySelector(".finished"));
}"""
BUMP = "rules=pawns:1,start:count red=5 yellow=8 turn=red card=3"


def with_voices(page, server, **settings):
    give_voices(page, VOICES).goto(server.url)
    page.evaluate(SETTINGS, {"pace": "instant", **settings})
    return page


def said(page):
    return [line.removeprefix("british: ") for line in page.evaluate("said")]


def test_a_child_follows_the_hand_through_the_lesson_and_on_into_a_short_game(server, new_page):
    page = with_voices(new_page(PHONE, has_touch=True), server)
    page.get_by_role("link", name="Learn to play").tap()
    child, taps = Player(page, None, touch=True), 0
    wait_for(page, FOLLOW_THE_HAND)
    child.press(*child.spot('[data-pawn="yellow:start"]'))
    expect(page.get_by_role("img", name="Step 1 of 7")).to_be_visible()
    check_screen(page, scrolls=False)
    while (spot := wait_for(page, FOLLOW_THE_HAND)) is not True:
        child.press(*spot)
        taps += 1
    assert taps == 7 + 8 + 1  # Each step's card, each move's pawn, and a place for the split.
    expect(page.locator('[data-pawn="red:home"]')).to_be_attached()
    assert {"Sorry! Yellow goes back to Start.", "Whee! You slid to the end.", "That pawn is Home!"} < set(
        said(page)
    )
    check_screen(page, scrolls=False)

    press(page, "Play a short game")
    view = shown_view(page)
    assert (view["rules"], view["seats"][1]["bot"]) == ("classic,pawns:2,start:any,exact:no", "gentle")
    wait_for(page, "said.at(-1).includes('deck')")
    assert said(page)[-2:] == ["Your turn.", "Tap the deck to draw."]


def test_the_lesson_works_from_the_keyboard_and_then_leaves_the_talking_to_a_screen_reader(server, new_page):
    page = with_voices(new_page(), server)
    page.get_by_role("link", name="Learn to play").press("Enter")
    for words in ("Tap the cards.", "Tap the pawn."):
        expect(page.locator(".lesson [role=status]")).to_contain_text(words)
        page.get_by_role("button", name="Do what the hand shows").press("Enter")
    expect(page.get_by_role("img", name="Step 2 of 7")).to_be_visible()
    page.reload()
    expect(page.get_by_role("img", name="Step 2 of 7")).to_be_visible()
    assert said(page) == []


def test_reading_aloud_tells_the_game_and_the_computer_waits_for_it(server, new_page):
    page = with_voices(new_page(), server)
    settings = {"pace": "normal", "sound": True}
    player = Player.sit(server, page, {"red": "here", "yellow": "greedy"}, position=BUMP, settings=settings)
    player.look()
    announced = page.get_by_role("log", name="Announcements")
    expect(announced).to_contain_text("Your turn.")
    assert said(page) == []

    press(page, "Settings and more")
    page.get_by_role("checkbox", name="Read aloud").check()
    press(page, "Close")
    before = announced.text_content()
    page.evaluate("holding = true")
    player.tap("place-red:8")
    wait_for(page, "said.at(-1).includes('Gizmo drew')")
    page.wait_for_timeout(1500)  # Over twice the pause after a draw.
    assert said(page)[-2] == "Gizmo goes back to Start." and "Gizmo drew" in said(page)[-1]
    page.evaluate("holding = false; finishSpeaking()")
    player.look()
    assert re.match(r"Gizmo (brings a pawn out|cannot move|says Sorry)", said(page)[3])
    assert said(page)[-2:] == ["Your turn.", "Tap the deck to draw."]
    assert announced.text_content() == before

    page.evaluate("holding = true")
    player.tap("draw").look()
    assert page.evaluate("speaking.length") > 0
    page.keyboard.press("Tab")
    assert page.evaluate("speaking.length") == 0


def test_a_voice_that_is_not_on_the_device_is_never_used(server, new_page):
    page = with_voices(new_page(locale="de"), server, readAloud=True)
    page.locator(".child-doors button").click()
    Player(page, None).tap("draw").look()
    press(page, "Optionen")
    expect(page.get_by_text("keine Stimme")).to_be_visible()
    assert said(page) == []


def test_set_up_says_how_long_each_choice_takes(page):
    def minutes(selector):
        return [
            int(re.search(r"About (\d+)", text)[1]) for text in page.locator(selector).all_text_contents()
        ]

    page.goto("/#/new")
    expect(page.locator(".setup-bar")).to_contain_text("About 15 minutes")
    classic, newer, _ = minutes(".edition-length")
    assert classic == 15 > newer
    choose_seat(page, "Blue", "Here")
    assert minutes(".setup-bar")[0] > classic
    page.locator("summary").click()
    page.get_by_label("Pawns each").select_option("1")
    expect(page.locator(".setup-bar")).to_contain_text(re.compile(r"About \d minutes"))


def test_the_lessons_speaker_turns_the_voice_on_for_little_ones_alone(server, new_page):
    page = with_voices(new_page(), server)
    page.goto(f"{server.url}/#/learn/3")
    expect(page.get_by_role("button", name="Read aloud")).to_have_attribute("aria-pressed", "false")
    press(page, "Read aloud")
    assert said(page) == ["Tap the cards."]
    page.goto(f"{server.url}/#/")
    page.get_by_role("button", name="Play", exact=True).click()
    Player(page, None).look()
    assert said(page) == ["Tap the cards."]
