"""Other people at the table: take-backs, reactions, absence, and seats that change devices."""

from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.scenes import CHOICE, notices, seat_two
from tests.browser.support import PHONE, Table, check_screen, shown_view
from tests.serving import Server


def link_from(page, *buttons):
    page.get_by_role("button", name="Players and invitations").click()
    for name in buttons:
        page.get_by_role("button", name=name).click()
    return page.get_by_role("textbox", name="Link").input_value()


def test_a_take_back_waits_for_consent_and_takes_nobodys_focus(server, device):
    table, token = seat_two(server)
    ann, bo = device(), device(PHONE)
    table.open(ann).open(bo, token)
    table.play("3 5-8")
    take_back = ann.get_by_role("button", name="Take back your last move")
    bo.get_by_role("application").focus()

    take_back.click()
    expect(notices(ann)).to_contain_text("Waiting for Bo to agree.")
    expect(notices(bo)).to_contain_text("Ann asks to take a move back.")
    expect(bo.get_by_role("application")).to_be_focused()
    check_screen(bo, scrolls=False)
    bo.get_by_role("button", name="No", exact=True).click()
    expect(bo.get_by_role("application")).to_be_focused()
    expect(ann.locator("#toasts")).to_contain_text("Bo")
    assert "8" in table.view()["board"]["pawns"]["red"]

    take_back.click()
    ann.get_by_role("button", name="Never mind").click()
    expect(notices(bo)).to_be_empty()
    take_back.click()
    bo.get_by_role("button", name="Agree").click()
    expect(ann.locator('[data-pawn="red:5"]')).to_be_attached()
    assert table.view()["position"] == f"rules=classic {CHOICE}"


def test_people_at_one_screen_are_asked_by_name(server, device):
    page = device()
    names = {"red": "Ann", "yellow": "Bo"}
    Table(server, {"red": "here", "yellow": "here"}, names=names, position=CHOICE).open(page).play("3 5-8")
    expect(page.get_by_role("button", name="Say something")).to_have_count(0)
    page.get_by_role("button", name="Take back your last move").click()
    expect(notices(page)).to_contain_text("Is that all right with Bo?")


@first_visit
def test_a_reaction_is_seen_by_the_others(server, device):
    table, token = seat_two(server)
    ann, bo = device(), device(PHONE)
    table.open(ann).open(bo, token)
    expect(ann.locator(".table")).to_have_attribute("data-state", "choosing")
    ann.clock.install()
    ann.clock.pause_at(ann.evaluate("Date.now() / 1000 + 3"))  # The bubble stays until it has been seen.
    bo.get_by_role("button", name="Say something").click()
    check_screen(bo, scrolls=False)
    bo.get_by_role("button", name="Well played").click()
    expect(ann.locator(".reaction-bubble")).to_have_text("Bo says: Well played")
    expect(bo.get_by_role("group", name="Reactions")).to_have_count(0)


@first_visit
def test_an_absent_players_seat_is_lent_and_taken_back_on_return(tmp_path, device):
    with Server(tmp_path, seed=1, tune={"table.presence.AWAY_SECONDS": 0.3}) as server:
        table, token = seat_two(server, CHOICE.replace("turn=red", "turn=yellow"))
        ann, bo = device(), device()
        table.open(ann)
        expect(notices(ann)).to_contain_text("Bo is away.")
        expect(ann.locator(".seats [data-colour=yellow]").first).to_contain_text("away")
        ann.get_by_role("button", name="Wait").click()
        expect(notices(ann)).to_be_empty()
        assert table.watched()["board"]["turn"] == "yellow"

        ann.reload()
        ann.get_by_role("button", name="Let it play").click()
        expect(ann.locator(".table")).to_have_attribute("data-state", "choosing")
        assert table.watched()["seats"][1]["lent"]

        table.open(bo, token)
        expect(ann.locator("#toasts")).to_contain_text("Bo is back.")
        bo.get_by_role("button", name="Players and invitations").click()
        bo.get_by_role("button", name="Change the yellow seat").click()
        bo.get_by_role("button", name="Lend the seat to the computer").click()
        expect(bo.get_by_role("dialog")).to_have_count(1)
        bo.keyboard.press("Escape")
        bo.get_by_role("button", name="Take the seat back").click()
        expect(notices(bo)).to_be_empty()
        assert not table.watched()["seats"][1]["lent"]
        for page in (ann, bo):
            page.close()


def test_a_seat_moves_to_another_device_and_a_lost_one_is_reissued(server, device, watch):
    watch.allow_refusal(401)
    table, token = seat_two(server)
    ann, phone, tablet = device(), device(PHONE), device()
    table.open(ann).open(phone, token)

    old_link = link_from(phone, "Move to another device")
    check_screen(phone)
    tablet.goto(old_link)
    assert "device." not in tablet.url
    tablet.get_by_role("button", name="Yes, add the player").click()
    assert shown_view(tablet)["you"]["colours"] == ["yellow"]

    new_link = link_from(ann, "Change the yellow seat", "Reissue a lost seat", "Make the link")
    expect(notices(tablet)).to_contain_text("Your seat has moved")
    tablet.goto(f"{server.url}/#/seat/{table.id}/{token}")
    expect(tablet.get_by_role("heading", level=1)).to_have_text("This link does not work")
    tablet.goto(new_link)
    assert shown_view(tablet)["you"]["colours"] == ["yellow"]

    # The host tries the link too, and must not lose the table by it.
    ann.goto(new_link)
    ann.get_by_role("button", name="Keep my seat").click()
    assert shown_view(ann)["you"]["host"]
