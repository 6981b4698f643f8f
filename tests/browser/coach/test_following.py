"""Beside a cardboard board."""

from playwright.sync_api import expect

from tests.browser.coach.board import is_all_in_sight, tap
from tests.browser.scenes import press, wins
from tests.browser.support import SHORT_PHONES, check_screen

# As the first version kept it: a game that red wins with a 1.
NEARLY_OVER = {
    "rules": "classic,pawns:1",
    "names": {"red": "Ann", "yellow": ""},
    "first": "red",
    "owner": "red",
    "entries": ["card 1", "card 3", "card 4", "card 3", "card 7", "card 3"],
}


def cards(page, *names):
    for name in names:
        key = page.locator(f".card-keys [data-key=card-{name}]").element_handle()
        key.tap()
        key.wait_for_element_state("hidden")


def test_a_game_is_followed_with_rulings_hints_and_undo(server, new_page, watch):
    watch.allow_refusal(422)
    page = new_page(SHORT_PHONES[0], base_url=server.url, has_touch=True)
    page.goto("/")
    page.get_by_role("link", name="Beside your own board").tap()
    page.get_by_label("Red's name").fill("<b>Ann")
    press(page, "Follow the game")
    cards(page, "1", "5", "3")
    assert is_all_in_sight(page, ".card-keys") and is_all_in_sight(page, ".board")
    check_screen(page)
    press(page, "Undo")
    expect(page.get_by_role("heading", name="<b>Ann draws which card?")).to_be_visible()
    page.evaluate(
        "() => ['8', '5', '1'].forEach((card) => document.querySelector(`[data-key=card-${card}]`).click())"
    )
    expect(page.get_by_role("heading", name="makes which move?")).to_be_visible()
    page.reload()
    press(page, "Hint")
    expect(page.locator(".ranking li")).to_have_count(2)
    tap(page, "red:12", "red:15")
    expect(page.locator(".picker .problem")).to_contain_text("not allowed")
    tap(page, "red:13")
    expect(page.get_by_role("button", name="5, 2 left")).to_be_visible()
    expect(page.locator('[data-pawn="red:13"]')).to_have_count(1)

    page.evaluate(
        "(value) => { localStorage['sorry.following /'] = JSON.stringify({ version: 1, value }) }",
        NEARLY_OVER,
    )
    page.reload()
    cards(page, "1")
    expect(page.get_by_role("heading", name="Ann won")).to_be_visible()
    expect(page.get_by_text("It is in the league.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("It is in the league.")).to_be_visible()
    assert wins(page)["Ann"] == (1, 1)
    check_screen(page)
    for change in (page.get_by_label("Count this game"), page.get_by_role("button", name="Undo")):
        with page.expect_response("**/players/results"):
            change.tap()
        assert wins(page)["Ann"] == (0, 0)
        with page.expect_response("**/players/results"):
            change.tap() if change.get_attribute("type") == "checkbox" else cards(page, "1")
        assert wins(page)["Ann"] == (1, 1)
    press(page, "Review")
    page.get_by_role("button", name="This was me").last.tap()
    page.get_by_role("button", name="Not me").wait_for()
    page.reload()
    press(page, "Not me")
    expect(page.get_by_role("button", name="This was me")).to_have_count(2)
    page.get_by_role("button", name="This was me").first.tap()
    page.get_by_role("link", name="Counted in Your play").tap()
    expect(page.get_by_text("won 1 of 1")).to_have_count(2)


def test_with_hands_only_ones_own_is_entered(server, new_page):
    page = new_page(SHORT_PHONES[0], base_url=server.url, has_touch=True)
    page.goto("/#/follow")
    page.get_by_role("checkbox", name="Points").check()
    press(page, "Follow the game")
    cards(page, "1", "2", "3", "5", "sorry")
    page.locator(".picker [data-key=card-1]").tap()
    expect(page.locator(".picker")).to_contain_text("bright spot")
    tap(page, "red:4")
    expect(page.get_by_role("heading", name="Red draws which new card?")).to_be_visible()
    cards(page, "12")
    expect(page.get_by_role("heading", name="Yellow plays which card?")).to_be_visible()
    cards(page, "8")
    expect(page.locator(".picker-tools [data-key^=card]")).to_have_count(4)
