"""A take-back undoes what it says, with the consent of everybody, in sight of everybody."""

import re

from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import Player
from tests.browser.scenes import CHOICE, notices, play_turns, press, seat_two
from tests.browser.support import PHONE, Table, check_screen
from tests.serving import Server

ARROW = "Take back your last move"
# After the first move each side has one pawn far from Home, so nearly every move is forced.
LONE_PAWNS = "red=5,home,home,home yellow=36,home,home,home turn=red card=10"
HERE = {"red": "here", "yellow": "here"}


def test_the_arrow_undoes_one_turn_and_going_further_shows_what_it_costs(server, device):
    table, token = seat_two(server, LONE_PAWNS)
    ann, bo = device(), device(PHONE)
    play_turns(table, 8, {"yellow": token})
    table.open(ann).open(bo, token)
    press(ann, ARROW)
    expect(notices(bo)).to_contain_text(re.compile("That undoes [12] turns?"))
    bo.get_by_role("button", name="No", exact=True).click()

    press(ann, "Settings and more", "Go further back")
    dialog = ann.get_by_role("dialog", name="Go back to this move?")
    while dialog.get_by_role("button", name="An earlier move").is_enabled():
        press(ann, "An earlier move")
    turns = int(re.search(r"undoes (\d+) turns", dialog.inner_text())[1])
    assert turns >= 6
    expect(dialog.locator('[data-pawn="red:5"]')).to_be_attached()
    check_screen(ann, scrolls=False)
    press(ann, f"Take back {turns} turns")
    expect(notices(bo)).to_contain_text(f"square 5 to square 15. That undoes {turns} turns.")
    expect(notices(bo).locator('[data-pawn="red:5"]')).to_be_attached()
    check_screen(bo, scrolls=False)
    press(bo, "Agree")
    expect(bo.locator("#toasts")).to_contain_text(f"Ann took back {turns} turns.")
    assert table.view()["position"] == f"rules=classic {LONE_PAWNS}"
    for _ in range(2):
        expect(ann.locator(".undone .card-chip")).to_have_count(8)
        ann.reload()


def test_on_a_shared_screen_a_forced_move_is_its_own_players(server, device):
    page = device()
    table = Table(server, HERE, names={"red": "Ann", "yellow": "Bo"}, position=CHOICE).open(page)
    table.play("3 5-8")
    while not table.play()["events"][-1]["steps"]:
        pass
    mover = table.view()["events"][-1]["colour"]
    assert mover == "yellow"
    expect(page.locator(".log-line").first).to_have_attribute("data-colour", mover)
    press(page, ARROW)
    expect(notices(page)).to_contain_text("Bo asks to take a move back. Is that all right with Ann?")


def test_those_who_have_agreed_and_the_television_see_a_request(server, device):
    seats = {"red": "here", "blue": "open", "yellow": "open"}
    table = Table(server, seats, names={"red": "Ann"}, position=f"{CHOICE} blue=start,start,start,start")
    bo_token, _ = table.join("Bo"), table.join("Cy")
    table.ask("POST", "start", {})
    bo, tv = device(PHONE), device()
    table.open(bo, bo_token)
    tv.goto(f"{server.url}/#/tv/{table.id}")
    table.ask("POST", "takeback", {"event": table.play("3 5-8")["latest_turn"]})
    press(bo, "Agree")
    for page in (bo, tv):
        expect(notices(page)).to_contain_text("Ann asks to take a move back.")
        expect(notices(page)).to_contain_text("Waiting for Cy to agree.")
    expect(bo.locator(".table")).to_have_attribute("data-state", "waiting")
    expect(bo.locator(".prompt")).to_contain_text("The game waits for an answer.")
    check_screen(bo, scrolls=False)
    press(bo, "I've changed my mind")
    expect(bo.locator(".table")).to_have_attribute("data-state", "choosing")
    assert table.view()["notice"]["text"] == "Bo declined the take-back."


def test_asking_on_old_facts_just_works(server, device):
    page = device()
    table = Table(server, {"red": "here", "yellow": "expert"}, position=CHOICE).open(page)
    table.play("3 5-8")

    def move_on_first(route):
        table.play("draw")
        route.continue_()

    page.route("**/takeback", move_on_first, times=1)
    expect(page.get_by_role("button", name=ARROW)).to_have_attribute("aria-disabled", "false")
    press(page, ARROW)
    expect(page.locator("#toasts")).to_contain_text("You took back")
    assert table.view()["position"] == f"rules=classic {CHOICE}"


@first_visit
def test_lending_an_absent_players_seat_is_not_their_consent(tmp_path, device):
    with Server(tmp_path, seed=1, tune={"table.presence.AWAY_SECONDS": 0.3}) as server:
        table, _ = seat_two(server)
        ann = device()
        table.open(ann).play("3 5-8")
        expect(notices(ann)).to_contain_text("Bo is away.")
        press(ann, ARROW, "Players and invitations", "Change the yellow seat", "Lend the seat")
        expect(ann.locator("#toasts")).to_contain_text("The take-back is off.")
        view = table.view()
        assert view["takeback"] is None and "takeback" not in [event["kind"] for event in view["events"]]
        ann.close()


@first_visit
def test_a_forced_move_that_is_taken_back_waits(server, page):
    position = "red=5,home,home,home yellow=start,start,start,start turn=red card=3"
    page.clock.install()
    red = Player.sit(
        server, page, {"red": "here", "yellow": "greedy"}, position=position, settings={"autoForced": True}
    )
    expect(page.locator('.stage [data-pawn="red:8"]')).to_be_attached()
    assert red.choices() == {"draw"}
    press(page, ARROW)
    expect(page.locator('.stage [data-pawn="red:5"]')).to_be_attached()
    red.look()
    page.clock.run_for(2000)
    assert red.choices() == {"place-red:8"}
    assert red.table.view()["events"][-1]["kind"] == "takeback"

    # After a reload too, though another view arrives while the page loads.
    held = []
    page.route("**/api/rules?*", lambda route: held.insert(0, route))
    with page.expect_websocket() as opened, page.expect_request("**/api/rules?*"):
        page.reload()
    with opened.value.expect_event("framereceived", lambda frame: "Renamed" in frame):
        red.table.ask("PATCH", "seats/red", {"name": "Renamed"})
    for route in held:
        route.continue_()
    red.look()
    page.clock.run_for(2000)
    assert red.choices() == {"place-red:8"}
