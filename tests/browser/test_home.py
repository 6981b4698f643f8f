from playwright.sync_api import expect

from tests.browser.devices import first_visit
from tests.browser.support import SIZES, Table, check_screen, shown_view, wait_for

FIRST_LOAD_BYTES = 260_000


def test_play_starts_a_classic_game_against_the_computer_at_once(page, server):
    page.goto("/#/")
    play = page.get_by_role("button", name="Play", exact=True)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(play).to_be_in_viewport(ratio=1)
    check_screen(page)

    play.dblclick()
    view = shown_view(page)
    assert (view["rules"], view["status"], view["board"]["turn"]) == ("classic", "playing", "red")
    assert [seat["kind"] for seat in view["seats"]] == ["here", "bot"]

    page.goto("/#/")
    expect(page.get_by_role("link", name="Continue")).to_have_count(1)
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    page.get_by_role("link", name="Continue").click()
    assert shown_view(page)["id"] == view["id"]


@first_visit
def test_the_first_load_is_small_even_counting_the_game_itself(page):
    page.goto("/")
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator(".table[data-state=choosing]").wait_for()
    sizes = page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map(({name, transferSize}) => [name, transferSize])"""
    )
    assert any(name.endswith("table/table.js") and size > 0 for name, size in sizes)
    # The coach follows once the table can be played, so it may or may not be here yet.
    assert sum(size for name, size in sizes if "/coach/" not in name) < FIRST_LOAD_BYTES


def test_the_theme_follows_the_device_until_it_is_switched(new_page, server):
    page = new_page(color_scheme="dark")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_a_wrong_address_says_so_and_leads_home(page, watch):
    watch.allow_refusal(404, 422)
    for address, heading in [
        ("nowhere", "There is no such page"),
        ("table/nothing", "This game is not here"),
        ("seat/nothing/ñ", "This link does not work"),
        ("replay/record", "That did not open"),
        ("rules/clasic", "That did not open"),
    ]:
        page.goto(f"/#/{address}")
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    expect(page.get_by_role("main")).to_contain_text("classic")
    check_screen(page)
    page.get_by_role("link", name="Back to the first screen").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


@first_visit
def test_a_browser_that_refuses_storage_can_still_play(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('refused') }})")
    page.goto("/")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".table")).to_have_attribute("data-state", "choosing")


@first_visit
def test_what_the_first_version_stored_still_opens(page, server):
    table = Table(server, {"red": "here", "yellow": "greedy"}, first="red")
    stored = {
        "sorry.tables": f'{{"version":1,"value":{{"{table.id}":{{"token":"{table.token}"}}}}}}',
        "sorry.name": '{"version":1,"value":"Zoë"}',
        "sorry.theme": '{"version":1,"value":"dark"}',
        "sorry.setup": "damaged {",
    }
    page.goto("/")
    page.evaluate("(stored) => Object.assign(localStorage, stored) && null", stored)
    page.reload()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    wait_for(page, "document.documentElement.dataset.theme === 'dark'")
    page.get_by_role("link", name="Set up a game").click()
    expect(page.get_by_label("Red's name")).to_have_value("Zoë")
