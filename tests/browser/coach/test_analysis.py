from itertools import combinations

from playwright.sync_api import expect

from sorry import Position
from tests.browser.coach.board import SPOT, is_all_in_sight, tap
from tests.browser.scenes import press
from tests.browser.support import PHONE, SHORT_PHONES, check_screen, shown_view

AXES = ("x", "width"), ("y", "height")


def linked(page):
    expect(page.locator(".analysis-verdict [aria-busy]")).to_have_count(0)
    return Position.parse(page.evaluate("() => location.hash").split("/")[2].replace("+", " "))


def test_a_point_is_settled_on_a_phone_and_shared_and_played_on(server, new_page):
    page = new_page(PHONE, base_url=server.url, has_touch=True, reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("link", name="Analysis board").click()
    expect(page.get_by_role("heading", name="Choose a card")).to_be_visible()
    tap(page, "red:start", "red:s3", "yellow:start", "yellow:20")
    page.get_by_role("button", name="One square on").tap()
    page.get_by_role("button", name="5", exact=True).tap()
    expect(page.get_by_role("heading", name="Red has no move")).to_be_visible()
    expect(page.get_by_text("Red on Safety 3: Home needs exactly 3.")).to_be_visible()

    page.evaluate("() => scrollTo(0, 0)")
    tap(page, "red:start", "red:18")
    page.get_by_role("button", name="3", exact=True).tap()
    expect(page.get_by_role("heading", name="Red has 2 legal moves")).to_be_visible()
    expect(page.locator(".ranking").get_by_text("bumping yellow on square 21")).to_be_visible()
    position = Position.parse("red=start,start,18,s3 yellow=start,start,start,21 turn=red card=3")
    assert linked(page) == position

    page.get_by_role("button", name="Share").tap()
    friend = new_page(reduced_motion="reduce")
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    expect(friend.locator(".ranking li")).to_have_count(2)
    check_screen(friend)
    friend.get_by_role("button", name="Play on from here").click()
    friend.get_by_role("button", name="Start the game").click()
    assert shown_view(friend)["position"] == str(position)


def test_rules_pawns_tokens_and_a_hand_are_chosen_by_keyboard_and_by_dragging(page, watch):
    watch.allow_refusal(422)
    page.goto("/#/analysis")
    page.get_by_role("button", name="Rules: Classic").press("Enter")
    page.get_by_role("radio", name="Fire and Ice").press("Space")
    for variation in "Teams", "Points":
        page.get_by_role("checkbox", name=variation).press("Space")
    check_screen(page)
    page.get_by_role("button", name="Use these").press("Enter")
    page.get_by_text("Place the pawns from lists").press("Enter")
    page.get_by_label("Red pawn 1").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("Red pawn 1")).to_be_focused()
    page.get_by_label("Fire", exact=True).press("ArrowDown")

    page.mouse.move(*page.evaluate(SPOT, "blue:start"))
    page.mouse.down()
    page.mouse.move(*page.evaluate(SPOT, "blue:25"), steps=4)
    page.mouse.up()
    page.get_by_role("button", name="Place Ice").click()
    page.mouse.click(*page.evaluate(SPOT, "blue:25"))

    for _ in range(5):
        page.get_by_role("button", name="Add 3", exact=True).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("only 4 of the 3")
    page.get_by_role("button", name="Add Sorry!").press("Enter")
    expect(page.locator(".ranking")).to_be_visible()
    idle = "yellow=start,start,start green=start,start,start"
    assert linked(page) == Position.parse(
        f"rules=fire-ice,teams,points red=start,start,1 blue=start,start,25 {idle}"
        " fire=red:1 ice=blue:25 turn=red hand=3,3,3,3,sorry"
    )
    check_screen(page)


def test_any_move_is_tried_on_the_board_and_gets_a_ruling(server, new_page, watch):
    watch.allow_refusal(422)
    page = new_page(SHORT_PHONES[0], base_url=server.url, has_touch=True)
    page.goto("/#/analysis/red=start,start,10,12+yellow=start,start,start,40+turn=red+card=7")
    expect(page.get_by_text("are listed once")).to_be_attached()
    page.locator(".ranking li > button").last.tap()
    press(page, "Why not this one?")
    expect(page.locator(".why-not")).to_contain_text("“Move red")
    assert is_all_in_sight(page, ".board")
    press(page, "Try a move")
    tap(page, "red:10", "red:21")
    expect(page.locator(".picker .problem")).to_contain_text("not allowed")
    tap(page, "red:15", "red:14")
    expect(page.get_by_text("That is legal, and comes to the same as this:")).to_be_visible()


def test_a_hand_made_position_is_never_lost(server, page, watch):
    watch.allow_refusal(422)
    watch.allow_outage()
    page.goto("/#/analysis/red=s5,home,home,home+yellow=start,start,17,40+turn=red")
    page.get_by_role("group", name="Colours in play").get_by_role("button", name="Blue").click()
    made = linked(page)
    assert made.colours == ("red", "blue", "yellow")
    press(page, "Put every pawn in Start", "Undo")
    assert linked(page) == made

    page.get_by_text("Discards, and the position").click()
    page.get_by_label("Cards already discarded").fill("1, 6, 7")
    page.get_by_text("Place the pawns from lists").click()
    page.get_by_label("Red pawn 1").select_option("Home")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("every pawn Home")
    page.get_by_text("Place the pawns from lists").click()
    page.get_by_label("Red pawn 1").select_option("Safety 5")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("'6'")

    page.get_by_text("Discards, and the position").click()
    page.route("**/api/analysis", lambda route: route.abort())
    page.get_by_label("Cards already discarded").fill("1, 7")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/analysis")
    expect(page.get_by_role("heading", name="Choose a card")).to_be_visible()


def test_danger_badges_never_overlap(page):
    page.goto("/#/analysis/red=13,14,15,16+yellow=17,18,29,30+blue=31,32,12,11+turn=red")
    page.get_by_role("checkbox", name="Danger").check()
    expect(page.locator(".layer-danger rect")).to_have_count(12)
    boxes = [each.bounding_box() for each in page.locator(".layer-danger rect").all()]
    for one, other in combinations(boxes, 2):
        apart = (
            one[at] + one[size] <= other[at] + 2 or other[at] + other[size] <= one[at] + 2
            for at, size in AXES
        )
        assert any(apart)
