from playwright.sync_api import expect

from tests.browser.support import Table, check_screen, shown_view
from tests.coach.scenes import WIN_IN_SIGHT, WINNING, squandered


def test_a_mistake_in_a_record_shows_the_better_move_and_can_be_tried_again(page):
    page.goto("/#/games")
    page.get_by_role("button", name="Open a record").click()
    page.get_by_label("paste its text").fill(squandered().record())
    page.get_by_role("button", name="Step through it").click()
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".report h3")).to_have_text(["Zoë", "Bo"])
    expect(page.locator(".graph > svg path")).to_have_count(2)
    expect(page.get_by_role("button", name="Zoë went from 100%")).to_contain_text("by that choice")

    page.get_by_role("slider").press("End")
    expect(page.locator(".player-controls .chance-list")).to_contain_text("100%")
    page.get_by_role("button", name="Blunder Zoë had 100%").click()
    expect(page.locator(".correction")).to_contain_text("from square 58 to Home. It wins the game.")
    expect(page.locator('[data-pawn="red:58"]')).to_have_count(1)
    expect(page.locator(".layer-advice-label .pawn-badge")).to_have_text("Better")
    check_screen(page)
    page.get_by_role("button", name="Better move").click()
    expect(page.locator('[data-pawn="red:57"]')).to_have_count(1)

    page.get_by_role("button", name="Try again").click()
    view = shown_view(page)
    assert (view["position"], view["coach"]) == (f"rules=classic {WIN_IN_SIGHT}", True)


def test_a_past_game_is_reviewed_from_the_list_but_not_one_in_progress_without_the_coach(server, page, watch):
    watch.allow_refusal(403)
    table = Table(server, {"red": "here", "yellow": "here"}, position=WIN_IN_SIGHT).open(page)
    page.goto(f"/#/review/{table.id}")
    expect(page.get_by_text("reviewed only when it is over")).to_be_visible()
    table.play(WINNING)
    page.goto("/#/games")
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Next move").click()
    page.get_by_role("button", name="Analyse this move").click()
    expect(page.locator(".coach-reason")).to_have_text("It wins the game.")
