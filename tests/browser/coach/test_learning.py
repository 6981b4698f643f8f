"""Your play, and puzzles."""

import json

from playwright.sync_api import expect

import sorry
from sorry.coach.puzzles import PUZZLES
from tests.browser.coach.board import tap
from tests.browser.scenes import press
from tests.browser.support import PHONE, Table, check_screen
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING
from tests.serving import ROOT, wait_until

# The first version of the store, made without the page's help.
FILL_STORE = """(parts) => new Promise((done) => {
  const opening = indexedDB.open("sorry coach", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("reviews");
    const store = opening.result.createObjectStore("parts", { keyPath: "id" });
    for (const part of parts) store.add(part);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def squander(server, page, name):
    table = Table(
        server, {"red": "here", "yellow": "here"}, names={"red": name, "yellow": "Bo"}, position=WIN_IN_SIGHT
    )
    table.play(SQUANDERING)
    while table.view()["status"] != "over":
        table.play()
    table.open(page)


def test_mistakes_become_habits_by_name_and_puzzles_that_return_until_solved(server, new_page):
    page, reviews = new_page(PHONE, base_url=server.url, has_touch=True), []
    page.on("request", lambda request: reviews.extend([request] * ("/review?" in request.url)))
    for name in "Zoë", "ZOË":
        squander(server, page, name)
    page.goto("/#/progress")
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()
    habit = page.get_by_role("listitem").filter(has_text="Winning at once")
    expect(habit).to_contain_text("Missed 2 times")
    check_screen(page)
    page.reload()
    expect(page.get_by_role("group", name="Player").get_by_role("button")).to_have_text(["Zoë", "Bo"])
    habit.get_by_role("link", name="Practise").tap()
    assert len(reviews) == 2

    def answer(place, verdict):
        expect(page.locator(".picker")).to_contain_text("Tap where")
        tap(page, place)
        expect(page.locator(".picker")).to_contain_text(verdict)

    answer("red:57", "will come back")
    expect(page.locator(".coach-reason")).to_contain_text("This move wins the game!")
    check_screen(page)
    press(page, "Next")
    answer("red:home", "That is it!")
    page.reload()
    expect(page.get_by_text("Solved: 1 of 2")).to_be_visible()
    answer("red:home", "That is it!")
    press(page, "Next")
    expect(page.get_by_text("solved all of these")).to_be_visible()

    page.goto("/#/progress")
    press(page, "Forget these figures", "Delete")
    expect(habit).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Finish a game")).to_be_visible()
    press(page, "Bo")
    expect(page.get_by_role("heading", name="2 games")).to_be_visible()


def test_a_game_is_counted_as_it_ends_since_its_host_may_delete_it_elsewhere(server, page):
    table = Table(server, {"red": "here", "yellow": "greedy"}, position=WIN_IN_SIGHT).open(page)
    with page.expect_response("**/players/*/play"):
        table.play(WINNING)
    page.goto("/#/nowhere")
    table.ask("DELETE")
    page.goto("/#/progress")
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()


def test_a_game_whose_end_was_not_seen_is_counted_before_it_is_deleted(server, page):
    table = Table(server, {"red": "here", "yellow": "greedy"}, position=WIN_IN_SIGHT).open(page)
    page.goto("/#/nowhere")
    table.play(WINNING)
    page.goto("/#/games")
    press(page, "Delete")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("The game was deleted.")).to_be_visible()
    page.goto("/#/progress")
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()


def test_your_play_says_when_it_leaves_out_older_games(page):
    part = json.loads((ROOT / "tests/samples/coach-store-1.json").read_bytes())[0]
    page.goto("/#/nowhere")
    page.evaluate(
        FILL_STORE, [part | {"id": f"{number} red", "source": f"table/{number}"} for number in range(301)]
    )
    page.goto("/#/progress")
    expect(page.get_by_text("the latest 300 of 301 games")).to_be_visible()


def test_a_shipped_puzzle_is_solved_by_keyboard_and_the_first_store_opens(page):
    page.goto("/#/nowhere")
    page.evaluate(FILL_STORE, json.loads((ROOT / "tests/samples/coach-store-1.json").read_bytes()))
    page.goto("/#/progress")
    expect(page.get_by_role("heading", name="Winning at once")).to_be_visible()

    page.goto("/#/puzzles")
    puzzle = next(
        each for each in json.loads(PUZZLES.read_bytes())["puzzles"] if each["theme"] == "short-cut"
    )
    first = page.locator(".picker").element_handle()
    page.get_by_label("Theme").select_option("The backward short cut")
    wait_until(lambda: not first.evaluate("(picker) => picker.isConnected"), "the next puzzle")
    best = sorry.hint(puzzle["position"], seen=puzzle["seen"]).move
    expect(page.locator(f'[data-pawn="{best.steps[0].pawn}"]')).to_have_count(1)
    page.get_by_text("Choose from a list").press("Enter")
    for key in f"card-{best.card}", f"pawn-{best.steps[0].pawn}", f"place-{best.colour}:{best.steps[0].to}":
        page.locator(".picker-list button, .picker-tools button").first.wait_for()
        if (choice := page.locator(f'[data-key="{key}"]')).count():
            choice.press("Enter")
    expect(page.locator(".picker")).to_contain_text("That is it!")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
