"""What somebody does at the offline page."""

from tests.browser.play.player import Player

MODULE = "(name) => import(new URL(`../../${name}.js`, document.querySelector('script[type=module]').src))"
VIEW = f"async () => (await ({MODULE})('storage/seats')).viewWith(location.hash.split('/').at(-1))"
OPEN_TABLE = f"""async (body) => {{
  while (!document.querySelector("main")) await new Promise((wake) => setTimeout(wake, 20));
  await (await ({MODULE})("hosts/tables")).startTable({{ names: {{}}, ...body }});
}}"""


def player_at(page):
    page.locator(".table").wait_for()
    return Player(page, None)


def press_play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    return player_at(page)


def sit(page, seats, **fields):
    page.evaluate(OPEN_TABLE, {"seats": seats, **fields})
    return player_at(page)


def play_some(player, events):
    """Until the game has so many events, and waits for its player again. Gives the view then."""
    while True:
        choices = player.choices()
        view = player.page.evaluate(VIEW)
        if view["event_count"] >= events and view["moves"] and view["board"]["card"] is None:
            return view
        player.tap(min(choices))


def pawns_in(view):
    return sorted(f"{colour}:{place}" for colour, some in view["board"]["pawns"].items() for place in some)


def wait_until_ready(page):
    page.locator(".readiness[data-state=ready]").wait_for()
