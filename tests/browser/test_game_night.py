"""Three people on three devices play a game, through everything that goes wrong at home or at a host."""

import random

from playwright.sync_api import expect

import sorry
from tests.browser.play.player import Player
from tests.browser.support import PHONE, TABLET, at_instant_pace, choose_seat, shown_view, take_seat
from tests.postgres import Postgres
from tests.server.players import http, ok
from tests.server.proxies import caddy, free_port, recipe
from tests.serving import Server, Servers, wait_until

OFFLINE = "You are offline"


def state(player):
    return player.page.locator(".table").get_attribute("data-state")


def next_to_act(players):
    """Whoever has something to tap, or None when every screen shows the ending."""

    def look():
        states = [state(player) for player in players]
        return states if "choosing" in states or set(states) == {"over"} else None

    states = wait_until(look, "somebody's turn")
    return players[states.index("choosing")] if "choosing" in states else None


def play(players, chance, taps):
    for _ in range(taps):
        if (player := next_to_act(players)) is None:
            return
        spots = player.look()[1]
        player.press(*spots[chance.choice(sorted(set(spots) - {"back"}))])


def gather(url, host, guests):
    host.goto(f"{url}/#/new")
    host.get_by_label("Red's name").fill("Mum")
    for colour in ["Blue", "Yellow"]:
        choose_seat(host, colour, "Invite")
    host.get_by_role("radio", name="2013, no tokens", exact=True).check()
    host.get_by_role("checkbox", name="Points").check()
    host.locator("summary").click()
    host.get_by_label("Pawns each").select_option("2")
    host.get_by_role("button", name="Invite", exact=True).click()
    link = host.get_by_role("textbox", name="Invitation link").input_value()
    for guest, name in zip(guests, ["Gran", "Theo"], strict=True):
        guest.goto(link)
        take_seat(guest, name)
    host.get_by_role("button", name="Start the game").click()


def cards_played(game):
    return sum(turn.move.card is not None for turn in game.history)


def test_three_devices_finish_a_game_through_a_reload_an_outage_and_a_restart(tmp_path, new_page, watch):
    watch.allow_outage()
    watch.allow_refusal(409)
    pages = mum, gran, theo = [at_instant_pace(new_page(size)) for size in (TABLET, PHONE, PHONE)]
    players, chance = [Player(page, None) for page in pages], random.Random(1)

    with Server(tmp_path, seed=1) as server:
        gather(server.url, mum, [gran, theo])
        play(players, chance, 8)
        gran.reload()
        play(players, chance, 8)

        # Theo misses Mum's and Gran's moves, and the game waits for him.
        while next_to_act(players).page is not mum:
            play(players, chance, 1)
        theo.context.set_offline(True)
        expect(theo.get_by_text(OFFLINE)).to_be_visible()

        def others_have_moved():
            play(players[:2], chance, taps=[state(player) for player in players[:2]].count("choosing"))
            return shown_view(mum)["board"]["turn"] == "yellow"

        wait_until(others_have_moved, "Theo's turn")
        theo.context.set_offline(False)
        assert next_to_act(players).page is theo
        play(players, chance, 8)

        assert shown_view(mum)["status"] == "playing"
        server.kill()
        for page in pages:
            expect(page.get_by_text(OFFLINE)).to_be_visible()
        server.start()
        for page in pages:
            expect(page.get_by_text(OFFLINE)).to_have_count(0)
        play(players, chance, 2000)

        views = [shown_view(page) for page in pages]
        game = sorry.Game.from_record(
            mum.request.get(f"{server.url}/api/tables/{views[0]['id']}/record").body()
        )
        assert game.over
        assert [view["you"]["colours"] for view in views] == [["red"], ["blue"], ["yellow"]]
        pawns = sorted(
            f"{colour}:{place}" for colour, places in game.position.pawns.items() for place in places
        )
        for player in players:
            assert player.pawns() == pawns
            expect(player.page.locator(".result h2")).to_contain_text("win")
            expect(player.page.locator(".log .card-chip")).to_have_count(cards_played(game))
            player.page.close()


def test_three_devices_play_on_behind_a_proxy_when_a_process_and_the_database_are_killed(
    tmp_path, postgres, new_page, watch
):
    watch.allow_outage()
    for status in (409, 502, 503):
        watch.allow_refusal(status)
    pages = mum, gran, theo = [at_instant_pace(new_page(size)) for size in (TABLET, PHONE, PHONE)]
    players, chance, port = [Player(page, None) for page in pages], random.Random(1), free_port()
    url = f"http://127.0.0.1:{port}"

    with (
        Postgres() as database,
        Servers(tmp_path, database.new_database(), "--public-url", url, seed=1) as servers,
    ):
        site = recipe("hosting.md", "caddyfile balancer").replace("sorry.example.org", url)
        for server, usual in zip(servers.each, (8765, 8766), strict=True):
            site = site.replace(f":{usual}", f":{server.port}")
        with caddy(tmp_path, site, port):
            gather(url, mum, [gran, theo])
            play(players, chance, 6)
            busier, other = sorted(
                servers.each, key=lambda each: -ok(http.get(f"{each.url}/api/health"))["sockets"]
            )
            busier.kill()
            play(players, chance, 8)
            wait_until(lambda: ok(http.get(f"{other.url}/api/health"))["sockets"] == len(pages))
            busier.start()

            mover = next_to_act(players)
            database.crash()
            refusal = mover.page.get_by_text("cannot use its database").first
            wait_until(lambda: refusal.is_visible() or mover.try_a_tap(chance), "a refusal")
            database.start()
            play(players, chance, 8)

            next_to_act(players)
            table = shown_view(mum)["id"]
            game = sorry.Game.from_record(mum.request.get(f"{url}/api/tables/{table}/record").body())
            assert len(game.history) > 6
            for page in pages:
                expect(page.locator(".log .card-chip")).to_have_count(cards_played(game))
                page.close()
        assert "Traceback" not in servers.log
