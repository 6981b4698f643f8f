"""After the win: everybody sees it, it stays whose it was, and the others may play on."""

from playwright.sync_api import expect

from tests.browser.play.player import Player
from tests.browser.scenes import press, seat_two
from tests.browser.support import PHONE, Table, check_screen

ANN_WINS = "rules=pawns:1 red=s5 yellow=40 turn=red card=1"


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
