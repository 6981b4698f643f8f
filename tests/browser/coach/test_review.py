import re
from itertools import pairwise

from playwright.sync_api import expect

import sorry
from tests.browser.coach.board import is_all_in_sight
from tests.browser.scenes import press
from tests.browser.support import SHORT_PHONES, Table, check_screen, shown_view
from tests.coach.scenes import WIN_IN_SIGHT, WINNING, play_on, squandered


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
    page.get_by_role("button", name="Blunder Zoë gave away").click()
    expect(page.locator(".correction")).to_contain_text("from square 58 to Home. It wins the game.")
    expect(page.locator(".correction .coach-reason")).to_have_text("This move wins the game!")
    expect(page.locator('[data-pawn="red:58"]')).to_have_count(1)
    expect(page.locator(".layer-advice-label .pawn-badge")).to_have_text("Better")
    check_screen(page)
    page.get_by_role("button", name="Better move").click()
    expect(page.locator('[data-pawn="red:57"]')).to_have_count(1)

    page.get_by_role("button", name="Try again").click()
    view = shown_view(page)
    assert (view["position"], view["coach"]) == (f"rules=classic {WIN_IN_SIGHT}", True)


def test_a_review_opens_on_our_own_lessons_though_only_an_opponent_has_chosen(server, page):
    position = "red=start,start,start,10 yellow=start,start,27,34 turn=yellow card=4"
    table = Table(server, {"red": "here", "yellow": "expert"}, position=position).open(page)
    expect(page.locator('[data-pawn="yellow:30"]')).to_be_attached()
    page.goto(f"/#/review/{table.id}")
    expect(page.get_by_role("region", name="Lessons")).to_contain_text("no mistake to show")
    expect(page.get_by_label("Player")).to_have_value("Red")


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
    expect(page.locator(".coach-reason")).to_have_text("This move wins the game!")


OPEN = "async (text) => (await import('./hosts/records.js')).openRecord(text, 'review')"


def test_a_review_opens_with_a_lesson_to_try_by_keyboard_and_the_best_move_found(page):
    position = "red=start,start,10,21 yellow=start,start,27,34 turn=red card=3"
    record = "sorry record 1\nrules: classic\nred: Ann\nyellow: <b>Bo\nposition: {}\n{}\nresult: unfinished"
    page.goto("/#/nowhere")
    page.evaluate(OPEN, record.format(position.removesuffix(" card=3"), "red 3 10-13\nyellow 4 34-30"))
    lessons, lit = page.get_by_role("region", name="Lessons"), page.locator(".pawn .named-light")

    def choose(square):
        for name in f"Red pawn on square {square}", f"from square {square}":
            lessons.get_by_role("button", name=name).press("Enter")

    expect(lessons.get_by_role("button", expanded=True)).to_contain_text("Move 1: Bumping the right pawn")
    lessons.get_by_text("Choose from a list").press("Enter")
    check_screen(page)
    expect(lit).to_have_count(0)
    choose(10)
    expect(lessons).to_contain_text("That is the move from the game.")
    choose(21)
    expect(lessons.locator(":focus")).to_contain_text("That is it!")
    expect(lessons.locator("mark")).to_have_text("<b>Bo's leading pawn (square 27)")
    expect(page.locator('[data-pawn="yellow:27"] .named-light')).to_have_count(1)
    check_screen(page)

    lessons.get_by_label("Player").select_option(label="<b>Bo")
    expect(lessons).to_contain_text("Well spotted!")
    expect(page.locator('[data-pawn="yellow:34"] .named-light')).to_have_count(1)
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".player-caption")).to_be_visible()
    expect(page.locator(".lesson-body, .named-light")).to_have_count(0)


def test_a_points_game_on_a_phone_shows_one_chance_its_hands_and_the_way_back(server, new_page):
    game = play_on(sorry.Game("points,pawns:2,quick", seed=4, names={"red": "Medium", "yellow": "Bo"}))
    moment = max(
        (each for each in sorry.review(game).moments if each.choice), key=lambda each: each.choice.loss
    )
    page, reviews = new_page(SHORT_PHONES[0], base_url=server.url), []
    page.on("request", lambda request: reviews.extend([request] * request.url.endswith("/reviews")))
    page.goto("/#/nowhere")
    page.evaluate(OPEN, game.record())
    expect(page.get_by_text("every card matches the seal")).to_be_attached()
    sides = {
        colour: page.locator(f".side[data-colour={colour}]").first.bounding_box()["y"]
        for colour in game.names
    }
    assert sides["yellow"] > sides["red"]
    flags = [each.bounding_box() for each in page.locator(".graph .graph-flag").all()]
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(flags))

    page.locator(".entries button", has_text="gave away").first.click()
    expect(page.locator(".correction")).to_contain_text(f"{round(100 * moment.choice.loss)} points")
    expect(page.locator(".correction .figures p").first).not_to_contain_text("%")
    assert is_all_in_sight(page, ".player-board .board")
    assert is_all_in_sight(page, ".correction button:last-child")
    game.undo(len(game.history) - moment.n + 1)
    expect(page.locator(".player-hands li").first).to_contain_text(
        ", ".join(game.view("red").hand).replace("sorry", "Sorry!")
    )

    press(page, "Analyse this move")
    expect(page.locator(".ranking li").first).to_contain_text(moment.choice.better.text)
    assert page.url.split("/")[6:] == [",".join(game.view().discards)]
    page.go_back()
    expect(page.locator(".player-caption")).to_contain_text(f"Move {moment.number} of")
    assert len(reviews) == 1


def test_only_choices_that_were_judged_are_praised(server, page):
    def findings(table):
        table.open(page)
        page.goto(f"/#/review/{table.id}")
        return page.locator(".review-findings")

    seats = {"red": "here", "yellow": "here"}
    hidden = Table(server, seats, rules="points", coach=True)
    hidden.play()
    expect(findings(hidden)).to_contain_text("Nothing could be judged yet")

    position = WIN_IN_SIGHT.replace("58", "s5").replace("=10", "=1")
    forced = Table(server, seats, names={"red": "Ann"}, position=position)
    forced.play()
    expect(findings(forced)).to_contain_text("There is nothing to judge")
    expect(page.locator(".report[data-colour=yellow]")).to_contain_text("no move was made")
    page.goto("/#/progress")
    expect(page.get_by_text("There is nothing to judge")).to_be_visible()

    chosen = Table(server, seats, position=WIN_IN_SIGHT)
    chosen.play(WINNING)
    expect(findings(chosen)).to_contain_text("Well played!")


def test_each_tab_keeps_its_record_and_a_changed_card_is_told(page):
    game = sorry.Game("pawns:1", seed=1, names={"red": "Ann"})
    record = play_on(game).record()
    changed = re.sub(r"(?m)^(\w+) (3|5) pass$", r"\1 12 pass", record, count=1)
    page.goto("/#/nowhere")
    page.evaluate(OPEN, changed)
    expect(page.get_by_role("alert")).to_contain_text("does not match its seal")
    other = page.context.new_page()
    other.goto("/#/nowhere")
    other.evaluate(OPEN, squandered().record())
    expect(other.locator(".report h3").first).to_have_text("Zoë")
    page.reload()
    expect(page.locator(".report h3").first).to_have_text("Ann")
