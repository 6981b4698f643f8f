from playwright.sync_api import expect

from sorry import Position
from tests.browser.support import PHONE, check_screen, shown_view

SPOT = """(pawn) => {
  const board = document.querySelector(".board-live");
  return import("./board/geometry.js").then(({ Geometry }) => {
    const { x, y } = new Geometry("red").point(...pawn.split(":"));
    const spot = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    return [spot.x, spot.y];
  });
}"""


def tap(page, *places):
    for place in places:
        page.touchscreen.tap(*page.evaluate(SPOT, place))


def linked(page):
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
