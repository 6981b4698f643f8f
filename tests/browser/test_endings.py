"""How a game ends: everybody sees it, a win stays whose it was, and the others may play on."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import Player
from tests.browser.scenes import CHOICE, notices, press, seat_two
from tests.browser.support import PHONE, Table, check_screen

ANN_WINS = "rules=pawns:1 red=s5 yellow=40 turn=red card=1"


@first_visit
def test_a_rematch_waits_on_a_screen_that_has_not_shown_the_result(server, device):
    table, token = seat_two(server, ANN_WINS)
    bo, asleep = device(PHONE), device(PHONE)
    table.open(bo, token).open(asleep, token)
    for page in (bo, asleep):
        expect(page.locator(".table")).to_have_attribute("data-state", "waiting")
    asleep.goto(f"{server.url}/#/nowhere")
    bo.clock.install()
    bo.clock.pause_at(bo.evaluate("Date.now() / 1000 + 1"))
    secret = table.play()["secret"]
    table.ask("POST", "rematch", {"game": 1})
    asleep.goto(f"{server.url}/#/table/{table.id}")
    for page in (bo, asleep):
        expect(page.locator(".result h2")).to_have_text("Ann wins!")
        page.locator('[data-key="next-game"]').click()
        expect(page.locator('[data-pawn="red:start"]')).to_be_attached()
        expect(page.locator(".result")).to_have_count(0)
    press(asleep, "Settings and more", "Fair cards", "Game 1")
    expect(asleep.get_by_role("dialog").last).to_contain_text(secret)
    expect(asleep.get_by_role("dialog").last.locator(".card-counts")).to_be_visible()


def test_a_win_stays_with_whoever_won_it(server, device):
    table, token = seat_two(server, ANN_WINS.replace("s5", "5").replace("40 turn=red", "s5 turn=yellow"))
    table.play(token=token)
    table.ask("POST", "rematch", {"game": 1})
    assert [seat["wins"] for seat in table.ask("PATCH", "seats/yellow", {"name": "Bob"})["seats"]] == [0, 1]
    table.ask("PUT", "seats/yellow", {"player": "open"})
    table.join("Cy")
    assert [seat["wins"] for seat in table.view()["seats"]] == [0, 0]
    page = device()
    table.open(page)
    page.goto(f"{server.url}/#/games")
    expect(page.get_by_role("link", name="Game 1: Bob won")).to_be_visible()


def test_the_others_play_on_for_second_and_third_place_and_the_win_stands(server, new_page, watch):
    watch.allow_outage()
    board = "red=s5 blue=s1 yellow=s2 green=s3 turn=red hand=1,4,5,8,12"
    page = new_page(PHONE)
    player = Player.sit(server, page, position=f"rules=points,pawns:1 {board}")
    player.tap("reveal", "card-1", "place-red:home").look()
    won, record = player.table.view(), player.table.ask("GET", "record")
    check_screen(page, scrolls=False)
    for place in ("second", "third"):
        press(page, f"Play on for {place} place")
        expect(page.locator(".result")).to_have_count(0)
        assert "red:home" in player.pawns()
        player.finish()
        expect(page.locator(".result h2")).to_contain_text(f"comes {place}!")
    assert "play-on" not in player.choices()
    assert sorted(page.locator(".result tbody td:first-of-type").all_inner_texts()) == ["1", "2", "3", "–"]
    view = player.table.view()
    assert (view["totals"], view["results"]) == (won["totals"], won["results"])
    assert player.table.ask("GET", "record?game=1") == record

    server.restart()
    view = player.table.ask("POST", "rematch", {"game": 3})
    assert (view["board"]["turn"], view["place"], view["totals"]) == ("red", 1, won["totals"])
    assert [seat["wins"] for seat in view["seats"]] == [1, 0, 0, 0]
    page.close()


def test_a_win_without_a_name_does_not_pass_to_the_next_guest_without_one(server):
    table = Table(
        server, {"red": "here", "yellow": "open"}, position="rules=pawns:1 red=5 yellow=s5 turn=yellow card=1"
    )
    token = table.join("")
    table.ask("POST", "start", {})
    table.play(token=token)
    assert table.view()["seats"][1]["wins"] == 1
    table.ask("DELETE", "seats/yellow", token=token)
    table.ask("POST", "rematch", {"game": 1})
    table.join("")
    assert table.view()["seats"][1]["wins"] == 0
    table.ask("PATCH", "seats/yellow", {"name": "Cy"})
    server.restart()
    view = table.view()
    assert (view["seats"][1]["wins"], view["finishes"][0]["names"]["yellow"]) == (0, "Yellow")


def test_playing_on_deals_new_hands_since_the_record_shows_the_old(server):
    seats = dict.fromkeys(["red", "blue", "yellow"], "here")
    table = Table(
        server, seats, position="rules=points,pawns:1 red=s5 blue=20 yellow=40 turn=red hand=1,4,5,8,12"
    )
    table.play("1 s5-home")
    shown = table.view()["hands"]
    dealt = table.ask("POST", "play-on", {"game": 1})["hands"]
    assert all(len(dealt[colour]) == 5 and dealt[colour] != shown[colour] for colour in ("blue", "yellow"))


def test_the_story_is_shown_and_kept_as_a_picture(server, new_page):
    page = new_page(PHONE)
    player = Player.sit(server, page, position=ANN_WINS, names={"red": "Ann"})
    player.tap("place-red:home").look()
    lines = player.table.ask("GET", "story")["lines"]
    expect(page.locator(".story li")).to_have_text([line["text"] for line in lines])
    press(page, "Score sheet")
    expect(page.locator(".result .winner")).to_be_visible()
    player.tap("picture")
    with page.expect_download() as download:
        press(page, "Download")
    with Image.open(download.value.path()) as picture:
        board = picture.convert("RGB").crop((160, 400, 920, 1160))
        assert any(red > 150 and green < 70 for _, (red, green, _) in board.getcolors(760**2))


def test_stopping_needs_consent_and_leaves_a_game_with_no_winner(server, device):
    table, token = seat_two(server)
    ann, bo = device(PHONE), device(PHONE)
    table.open(ann).open(bo, token)
    for answer in ("No", "Agree"):
        press(ann, "Settings and more", "Stop here")
        ann.get_by_role("dialog", name="Stop here?").get_by_role("button", name="Stop here").click()
        expect(ann.locator(".table")).to_have_attribute("data-state", "waiting")
        expect(notices(bo)).to_contain_text("Ann would like to stop here.")
        notices(bo).get_by_role("button", name=answer).click()
        expect(ann.locator(".table")).to_have_attribute(
            "data-state", "choosing" if answer == "No" else "over"
        )
    expect(bo.locator(".result")).to_contain_text("Nobody won, and nobody lost.")
    check_screen(bo, scrolls=False)
    press(bo, "Look at the board", "Step through", "To the end")
    expect(bo.locator(".player-result")).to_have_text("Stopped with no winner.")


def test_who_gives_up_watches_the_others_and_the_last_one_left_wins(server, device):
    position = "rules=pawns:1 red=5 blue=20 yellow=40 turn=red card=3"
    table = Table(server, {"red": "here", "blue": "here", "yellow": "open"}, position=position)
    token = table.join("Cy")
    table.ask("POST", "start", {})
    shared, cy = device(), device(PHONE)
    table.open(shared).open(cy, token)
    press(cy, "Settings and more", "Give up")
    cy.get_by_role("dialog", name="Give up this game?").get_by_role("button", name="Give up").click()
    expect(cy.locator(".prompt")).to_contain_text("You gave up. Watch Red play!")
    expect(cy.locator('[data-pawn^="yellow"]')).to_have_count(0)
    press(shared, "Settings and more", "Give up")
    shared.get_by_role("dialog", name="Who gives up?").get_by_role("button", name="Red").click()
    press(shared, "Red gives up")
    expect(shared.locator(".result header")).to_have_text("Blue wins!Cy and Red gave up.")
    shared.goto(f"{server.url}/#/games")
    expect(shared.get_by_role("heading", name="Blue won after Cy and Red gave up")).to_be_visible()


def test_a_game_can_be_stopped_from_the_list(server, page):
    Table(server, {"red": "here", "yellow": "greedy"}, position=CHOICE).open(page)
    page.locator(".table").wait_for()
    page.goto(f"{server.url}/#/games")
    press(page, "Stop here")
    page.get_by_role("dialog").get_by_role("button", name="Stop here").click()
    expect(page.locator(".result h2")).to_have_text("That’s it for now!")
    press(page, "Review")
    expect(page.locator(".review-findings")).to_be_visible()
