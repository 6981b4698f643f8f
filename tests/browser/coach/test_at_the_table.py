"""The hint and the odds, during a game."""

from playwright.sync_api import expect

from tests.browser.play.player import Player
from tests.browser.support import PHONE, check_screen
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING

BUSY = "red=start,4,20,s2 blue=start,start,26,33 yellow=start,8,17,41 green=start,start,50,s1 turn=red card=7"


def coach_button(page):
    return page.get_by_role("button", name="Coach: hints and odds are allowed")


def switch_on(page, *overlays):
    coach_button(page).click()
    page.get_by_role("radio", name="Odds").check()
    for name in overlays:
        page.get_by_role("checkbox", name=name).check()


def test_a_hint_is_shown_on_the_board_with_its_alternatives_and_can_be_played(server, new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    player = Player.sit(server, page, position=WIN_IN_SIGHT, coach=True)
    coach_button(page).wait_for()
    page.keyboard.press("h")
    expect(page.locator(".coach-reason")).to_have_text("This move wins the game!")
    expect(page.get_by_text("100.0%", exact=True)).to_be_hidden()
    page.get_by_text("Figures and squares").click()
    best, other = page.locator(".ranking button").all()
    expect(best).to_contain_text("100.0%")
    expect(page.locator(".layer-advice .route-dot")).to_have_count(9)
    other.click()
    expect(page.locator(".layer-advice .route-dot")).to_have_count(0)
    best.click()
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".result")).to_be_visible()
    assert player.played() == WINNING
    expect(page.locator(".layer-advice > *")).to_have_count(0)
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_text("There is nothing to judge")).to_be_visible()


def test_a_hint_names_the_players_and_lights_their_pawns_until_the_move_is_made(server, page, watch):
    watch.allow_outage()
    position = "red=start,start,10,21 yellow=start,start,27,40 turn=red card=3"
    Player.sit(server, page, position=position, coach=True, names={"yellow": "Bolt"})
    page.route("**/hint", lambda route: route.abort(), times=1)
    coach_button(page).click()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".coach-reason")).to_contain_text("Take the slide: it sends Bolt's leading pawn")
    expect(page.locator('[data-pawn="yellow:27"] .named-light')).to_have_count(1)
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".named-light")).to_have_count(0)


def test_the_hint_and_the_overlays_fit_every_screen_and_the_overlays_are_remembered(server, new_page):
    page = new_page(reduced_motion="reduce")
    player = Player.sit(server, page, position=BUSY, coach=True)
    switch_on(page, "Winning chances", "Cards left", "Danger")
    dangers = player.table.ask("GET", "odds")["dangers"]
    worst = max(danger["bump"] for danger in dangers if danger["pawn"] == "red:20")
    badges = page.locator(".layer-danger .pawn-badge")
    expect(badges).to_have_count(8)
    assert f"{worst:.0%}" in badges.all_text_contents()
    expect(page.locator(".cards-left li").nth(5)).to_contain_text("7 cards: 3")
    expect(page.locator(".stage .chance-list li")).to_have_count(4)
    check_screen(page, scrolls=False)
    page.get_by_role("radio", name="Hint").check()
    expect(page.locator(".ranking li")).to_have_count(len(player.table.view()["moves"]))
    check_screen(page, scrolls=False)

    page.reload()
    expect(badges).to_have_count(8)
    player.table.ask("PATCH", body={"coach": False})
    expect(coach_button(page)).to_be_hidden()
    expect(page.locator(".pawn-badge, .cards-left")).to_have_count(0)


def test_a_shared_screen_gives_no_hand_away_and_shows_when_the_coach_is_allowed(server, new_page):
    page = new_page(reduced_motion="reduce")
    position = "rules=points red=start,start,4,20 yellow=start,start,17,40 turn=red hand=3,3,3,3,5"
    player = Player.sit(server, page, position=position)
    assert player.look()[0] == "hidden"
    expect(coach_button(page)).to_have_count(0)
    player.table.ask("PATCH", body={"coach": True})
    switch_on(page, "Cards left")
    threes = page.locator(".cards-left li").nth(2)
    expect(threes).to_contain_text("3 cards: 4")
    page.get_by_role("radio", name="Hint").check()
    expect(page.locator(".coach-hint")).to_have_text("Show your cards first.")
    player.tap("reveal")
    expect(threes).to_contain_text("3 cards: 0")
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".coach-hint")).to_have_text("Show your cards first.")
    expect(threes).not_to_contain_text("3 cards: 0")


def test_a_hint_goes_when_its_cards_are_turned_down(server, page):
    position = "rules=points red=start,start,5,20 yellow=start,start,start,40 turn=red hand=3,4,8,12,sorry"
    Player.sit(server, page, position=position, coach=True).tap("reveal")
    coach_button(page).click()
    expect(page.locator(".coach-reason")).to_be_visible()
    page.get_by_role("button", name="Hide my cards").click()
    expect(page.locator(".coach-hint")).to_have_text("Show your cards first.")


def test_the_coach_asks_before_a_big_mistake_and_offers_a_look_a_clue_or_the_answer(server, page):
    player = Player.sit(server, page, {"red": "here", "yellow": "greedy"}, position=WIN_IN_SIGHT)
    page.get_by_role("button", name="Settings and more").click()
    page.get_by_role("checkbox", name="Warn me").check()
    page.keyboard.press("Escape")
    before = player.pawns()

    def squander(reply):
        player.look()
        page.keyboard.press("m")
        page.get_by_role("button", name=words).press("Enter")
        page.get_by_role("dialog", name="Are you sure?").get_by_role("button", name=reply).press("Enter")
        player.look()

    [words] = [move["text"] for move in player.table.view()["moves"] if move["move"] == SQUANDERING]
    squander("Look again")
    assert (player.pawns(), player.table.view()["event_count"]) == (before, 0)
    squander("Give me a clue")
    expect(page.locator(".coach-reason")).to_contain_text("count every way")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".coach-reason")).to_have_text("This move wins the game!")
    page.get_by_role("button", name="Close the coach").click()
    squander("Play it anyway")
    assert player.table.ask("GET", "events")["events"][0]["move"] == SQUANDERING
