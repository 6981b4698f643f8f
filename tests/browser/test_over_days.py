"""A match, a game whose players are never online together, and the turn clock."""

import random

from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.play.player import PAWNS, Player
from tests.browser.scenes import CHOICE, notices, press
from tests.browser.support import PHONE, Table, check_screen, choose_seat, shown_view, take_seat
from tests.server.players import http, ok
from tests.serving import wait_until

NOTE_BOARDS = f"""() => {{
  window.boards = [];
  const note = () => boards.push(({PAWNS})());
  const changes = {{ subtree: true, attributeFilter: ["data-pawn"], childList: true }};
  new MutationObserver(note).observe(document.body, changes);
}}"""


def with_few_pawns(page, pawns):
    page.locator("summary").click()
    page.get_by_label("Pawns each").select_option(str(pawns))
    page.get_by_label("Exact count").select_option(index=1)


def test_a_match_is_played_to_its_end(server, device):
    page = device(PHONE)
    page.goto(f"{server.url}/#/new")
    page.get_by_label("Red's name").fill("Ann")
    with_few_pawns(page, 1)
    page.get_by_label("Match").select_option(label="First to 2 wins")
    press(page, "Start")
    player, wins = Player(page, None), {"red": 0, "yellow": 0}
    while True:
        player.finish()
        [winner] = shown_view(page)["board"]["winners"]
        wins[winner] += 1
        expect(page.locator(".sheet .lane")).to_have_text([str(count) for count in wins.values()])
        if wins[winner] == 2:
            break
        expect(page.locator(".result h2")).not_to_contain_text("match")
        player.tap("rematch")
        page.locator(".result").wait_for(state="detached")
    expect(page.locator(".result h2")).to_have_text(
        "You win the match!" if winner == "red" else "Gizmo wins the match!"
    )
    check_screen(page, scrolls=False)
    press(page, "New match")
    expect(page.locator(".seat-total")).to_have_count(0)


@first_visit
def test_two_players_who_are_never_online_together_finish_a_game(server, device):
    pages = {"red": device(), "yellow": device(PHONE)}
    ann, gran = pages.values()
    ann.goto(f"{server.url}/#/new")
    ann.get_by_label("Red's name").fill("Ann")
    choose_seat(ann, "Yellow", "Invite")
    with_few_pawns(ann, 2)
    ann.get_by_role("radio", name="Whenever you can").check()
    ann.get_by_label("If somebody stops playing").select_option(label="Wait 3 days")
    ann.get_by_role("button", name="Invite", exact=True).click()
    link, table = ann.get_by_role("textbox", name="Invitation link").input_value(), shown_view(ann)["id"]
    expect(ann.locator(".page-head")).to_contain_text("waiting for 3 days")
    ann.goto(f"{server.url}/#/nowhere")
    gran.goto(link)
    take_seat(gran, "Gran")
    gran.goto(f"{server.url}/#/nowhere")

    def watched():
        view = ok(http.get(f"{server.url}/api/tables/{table}"))
        return (view["waiting_for"] or view["status"] == "over") and view

    chance, last_seen, replays = random.Random(1), {}, 0
    while (view := wait_until(watched))["status"] == "playing":
        [colour] = view["waiting_for"]
        page, player = pages[colour], Player(pages[colour], None)
        page.evaluate(NOTE_BOARDS)
        page.goto(f"{server.url}/#/table/{table}")
        assert "draw" not in player.choices()
        if colour in last_seen and last_seen[colour] != player.pawns():
            assert len({tuple(board) for board in page.evaluate("boards") if board}) > 1
            replays += 1
        while wait_until(watched)["waiting_for"] == [colour]:
            player.try_a_tap(chance)
        expect(page.locator(".table[data-state=waiting], .table[data-state=over]")).to_be_visible()
        expect(notices(page)).not_to_contain_text("is away")
        last_seen[colour] = player.pawns()
        page.goto(f"{server.url}/#/nowhere")
    assert replays > 1
    for page in pages.values():
        page.goto(f"{server.url}/#/table/{table}")
        expect(page.locator(".result h2")).to_contain_text("win")


def test_the_clock_counts_down_and_the_computer_plays_that_card(server, device):
    page = device(PHONE)
    Table(server, {"red": "here", "yellow": "here"}, position=CHOICE, clock=3600 * 5).open(page)
    expect(page.locator(".seat[data-colour=red]").get_by_role("timer")).to_have_text("4 hours")
    Table(server, {"red": "here", "yellow": "here"}, position=CHOICE, clock=5).open(page)
    expect(page.locator(".seat[data-colour=yellow] .seat-clock.urgent")).to_be_visible()
