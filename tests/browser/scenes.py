"""Tables and pages that several browser tests begin from."""

from tests.browser.support import Table

CHOICE = "red=start,start,5,20 yellow=start,start,start,40 turn=red card=3"


def seat_two(server, position=CHOICE):
    """A started game between Ann, the host, and Bo, with Bo's token."""
    table = Table(server, {"red": "here", "yellow": "open"}, names={"red": "Ann"}, position=position)
    token = table.join("Bo")
    table.ask("POST", "start", {})
    return table, token


def notices(page):
    return page.get_by_role("region", name="Notices")


def press(page, *buttons):
    for name in buttons:
        page.get_by_role("button", name=name).click()


def play_turns(table, turns, tokens=None):
    """Play the first move on offer until so many cards are used. `tokens` are the guests', by colour."""
    while turns:
        view = table.watched()
        if view["board"]["turn"] in {seat["colour"] for seat in view["seats"] if not seat["bot"]}:
            turns -= view["board"]["card"] is not None
            table.play(token=(tokens or {}).get(view["board"]["turn"]))


def wins(page):
    """The wins and games of each of the device's players, by name, as their league has them."""
    rows = page.evaluate(
        """async () => {
          const script = document.querySelector("script[type=module]").src;
          const { request } = await import(script.replace(/(app|hosts.offline).main/, "hosts/api"));
          const own = async ({ id, name }) => {
            const { standings } = await request("GET players/{player}/league", { player: id });
            return [name, standings.find((row) => row.id === id)];
          };
          return Promise.all((await request("GET players")).players.map(own));
        }"""
    )
    return {name: (row["wins"], row["games"]) if row else (0, 0) for name, row in rows}
