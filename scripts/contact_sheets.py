"""Picture every page and dialog, to be looked at: `python -m scripts.contact_sheets [SCENE ...]`.

Each is taken on a phone, a tablet and a desktop, and there is a sheet for each language and theme. The
pictures are also kept at full size. It needs the `test` extra and Chromium.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from sorry.server.owner import owner_key
from sorry.words.message import Message
from sorry.words.render import render
from tests.browser.chromium import PLAIN_HTTP_HOST, launch
from tests.browser.play.player import Player
from tests.browser.scenes import CHOICE, play_turns, seat_two
from tests.browser.support import DESKTOP, PHONE, TABLET, Table, at_instant_pace, settle
from tests.browser.voices import give_voices, voice
from tests.players.devices import Device
from tests.serving import Server

SIZES = {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
LANGUAGES, THEMES = ["en-GB", "de"], ["light", "dark"]
COLUMNS, SHRINK, GAP, CAPTION = 3, 2, 12, 28
TO_THE_END = """(end) => {
  const scroller = document.querySelector("dialog:not(.covered) .dialog-body") ?? document.scrollingElement;
  scroller.scrollTop = end ? scroller.scrollHeight : 0;
}"""

Shots = Iterator[str]
"""A scene yields a name whenever there is something to picture. One that ends in "-end" is scrolled down."""


class Visitor:
    """Finds things by their words, in the page's language."""

    def __init__(self, page: Page, server: Server, language: str) -> None:
        self.page, self.server, self.language = page, server, language

    def see(self, selector: str) -> None:
        self.page.locator(selector).first.wait_for()

    def visit(self, address: str, shown: str) -> None:
        self.page.goto(f"{self.server.url}/#/{address}")
        self.see(shown)

    def press(self, *codes: str, **params: Any) -> None:
        for code in codes:
            name = render(Message(code, **params), self.language)
            self.page.get_by_role("button", name=name, exact=True).last.click()

    def dialog(self, name: str, *codes: str) -> Shots:
        """Pictures what these buttons open, and closes it."""
        self.press(*codes)
        self.see("dialog[open]:not(.table-dialog)")
        yield name
        while self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def sit(self, position: str, seats: dict[str, str] | None = None, **fields: Any) -> Any:
        player = Player.sit(self.server, self.page, seats, position=position, **fields)
        player.look()
        return player


def pages(visitor: Visitor) -> Shots:
    visitor.visit("", ".doors")
    yield from ("home", "home-end")
    yield from visitor.dialog("language", "language")
    for name, address, shown in [
        ("setup", "new", ".setup"),
        ("setup-end", "new", ".setup"),
        ("rules", "rules/fire-ice,teams,points", ".chapter"),
        ("lesson", "learn", ".target"),
        ("lesson-finished", "learn/8", ".finished"),
        ("no-games", "games", ".empty-list"),
        ("code", "join/zzzzzz", ".code-input"),
        ("gone", "table/gone", ".narrow h1"),
    ]:
        visitor.visit(address, shown)
        yield name


def inviting(visitor: Visitor) -> Shots:
    page, server = visitor.page, visitor.server
    visitor.visit(f"owner/{owner_key(server.data)}", ".doors")
    table = Table(server, {"red": "here", "blue": "open", "yellow": "open"}, names={"red": "Ann"})
    code = table.view()["code"]
    visitor.visit(f"join/{code}", ".join .segmented")
    yield "invitation"
    table.open(page)
    visitor.see(".reach")
    yield "lobby"
    visitor.press("far-away")
    visitor.see(".command")
    yield "tunnel"
    page.locator("dialog textarea").fill("https://four-words-like-these.trycloudflare.com")
    visitor.press("far-use")
    visitor.see(".qr")
    yield from ("lobby-code", "lobby-end")
    page.locator("[data-key=change-red]").click()
    yield from visitor.dialog("seat")
    yield from visitor.dialog("share", "share-television")
    yield from visitor.dialog("cancel", "lobby-cancel")
    visitor.visit(f"seat/{table.id}/{table.join('Bo')}", ".narrow h1")
    yield "other-seat"
    visitor.visit(f"tv/{table.id}/{code}", ".on-tv")
    yield "television-lobby"
    table.ask("POST", "start", {"bot": "greedy"})
    visitor.see(".table.tv")
    yield "television"
    table.open(page)
    server.restart()
    visitor.see(".banner .primary")
    yield "restarted-table"
    page.goto(f"http://{PLAIN_HTTP_HOST}:{server.port}/")
    yield "shut-out"
    visitor.visit("", ".gone-games")
    yield "restarted-home"
    visitor.press("reopen-no")
    page.locator(".gone-games").wait_for(state="detached")


def table(visitor: Visitor) -> Shots:
    player = visitor.sit(CHOICE, {"red": "here", "yellow": "greedy"}, coach=True)
    player.look()
    yield "choosing"
    player.tap("pawn-red:5", "place-red:8").look()
    visitor.press("settings")
    yield from ("settings", "settings-end")
    yield from visitor.dialog("further-back", "menu-further-back")
    for name in ("log", "fair-cards", "keys"):
        yield from visitor.dialog(name, "settings", name)
    yield from visitor.dialog("players", "players-and-invitations")
    visitor.press("settings", "menu-list-moves")
    yield "moves"


def hands(visitor: Visitor) -> Shots:
    seats = {"red": "here", "blue": "greedy", "yellow": "here", "green": "tips"}
    board = "red=6,18 blue=start,11 yellow=s4,home green=start,33 turn=red hand=1,2,7,10,sorry"
    player = visitor.sit(f"rules=fire-ice,teams,points,pawns:2 {board}", seats, coach=True)
    yield "face-down"
    player.tap("reveal").look()
    yield "face-up"
    visitor.page.locator(".coach-button").click()
    visitor.see(".ranking")
    yield "hint"
    visitor.page.locator(".coach-head label").last.click()
    yield "odds"


def company(visitor: Visitor) -> Shots:
    table, token = seat_two(visitor.server)
    table.open(visitor.page, token)
    visitor.press("reactions-open")
    visitor.see(".reaction-menu button")
    yield "reactions"
    visitor.page.keyboard.press("Escape")
    play_turns(table, 1)
    view = table.view()
    table.ask("POST", "takeback", {"game": view["game"], "event": view["latest_turn"]})
    visitor.see(".banner button")
    yield "take-back"
    visitor.visit("", ".game-card")
    yield "home"


def family(visitor: Visitor) -> Shots:
    page, server = visitor.page, visitor.server
    visitor.visit(f"owner/{owner_key(server.data)}", ".doors")
    seats = {"red": "here", "yellow": "open"}
    for name, first in [("Bo", "red"), ("Ann", "yellow"), ("Ann", "red")]:
        table = Table(server, seats, names={"red": name}, first=first, pace="whenever", match={"wins": 3})
        table.join("Gran")
        table.open(page)
    visitor.visit("", ".player-row")
    yield "home"
    yield from visitor.dialog("add", "player-add")
    page.locator("[data-key=own-page]").click()
    visitor.see(".device-list")
    yield from ("player", "player-end")
    yield from visitor.dialog("remove", "player-remove")
    yield from visitor.dialog("link", "device-add")
    visitor.visit("new", ".person")
    yield "setup"
    visitor.visit("follow", ".person")
    yield "cardboard-end"
    table = Table(server, seats, names={"red": "Gran"}, pace="whenever", match={"wins": 3})
    visitor.visit(f"join/{table.view()['code']}", ".person")
    yield "invitation"
    gran = Device(server)
    player = gran.ask("POST", "players", name="Gran", face="owl", colour="green")["id"]
    visitor.visit(f"player/{player}/{gran.ask('POST', f'players/{player}/links')['key']}", ".player-offer")
    yield "offer"


def ending(visitor: Visitor) -> Shots:
    position = "rules=points,pawns:2 red=20,s3 yellow=s4,home green=start,start turn=red hand=3,4,5,8,12"
    player = visitor.sit(position, {"red": "here", "yellow": "greedy", "green": "greedy"})
    player.tap("card-4", "pawn-red:s3", "place-red:1").finish()
    visitor.see(".result")
    yield "result"
    yield from visitor.dialog("picture", "picture-save")
    yield from visitor.dialog("card-counts", "look-at-board", "show-card-counts")
    visitor.visit("games", ".game-card")
    yield "games"
    yield from visitor.dialog("open-record", "record-open")
    for name, address, shown in [
        ("replay", f"replay/{player.table.id}", ".player"),
        ("review", f"review/{player.table.id}", ".findings"),
        ("review-end", f"review/{player.table.id}", ".findings"),
        ("your-play", "progress", ".progress-grid"),
    ]:
        visitor.visit(address, shown)
        yield name


def stopping(visitor: Visitor) -> Shots:
    seats = {"red": "here", "blue": "here", "yellow": "here", "green": "greedy"}
    board = "red=5,20 blue=start,30 yellow=start,40 green=8,home turn=red card=3"
    visitor.sit(f"rules=pawns:2 {board}", seats, names={"red": "Ann", "blue": "Bo", "yellow": "Cy"})
    visitor.press("settings", "give-up")
    visitor.see(".face-grid")
    yield "who"
    visitor.page.locator(".face-grid button").first.click()
    visitor.see(".danger")
    yield "give-up"
    visitor.press("give-up-named", name="Ann")
    visitor.see(".log-line.give-up")
    yield "playing-on"
    visitor.press("settings", "stop-here")
    visitor.see(".danger")
    visitor.press("stop-here")
    visitor.see(".banner button")
    yield "request"
    visitor.press("undo-agree")
    visitor.see(".story li")
    yield "stopped"
    visitor.visit("games", ".game-card")
    yield "games"


def study(visitor: Visitor) -> Shots:
    visitor.visit("analysis/rules=fire-ice+red=start,4,s4+yellow=start,17,40+turn=red+card=7", ".ranking")
    yield "analysis"
    visitor.page.locator(".analysis-set-up > :first-child").click()
    yield from visitor.dialog("analysis-rules")
    yield from visitor.dialog("play-from-here", "play-from-here")
    visitor.visit("puzzles", ".picker")
    yield "puzzle"
    visitor.visit("follow", ".follow-setup")
    yield "follow-setup"
    visitor.press("follow-start")
    visitor.see(".card-keys")
    yield "follow"


SCENES: dict[str, Callable[[Visitor], Shots]] = {
    scene.__name__: scene
    for scene in (pages, inviting, table, hands, company, family, ending, stopping, study)
}


def take(page: Page, stem: Path, themes: list[Any]) -> Iterator[tuple[str, Path]]:
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for theme in themes:
            page.emulate_media(color_scheme=theme)
            settle(page)
            page.evaluate(TO_THE_END, stem.name.endswith("-end"))
            path = stem.with_name(f"{stem.name}.{theme}.{size}.png")
            page.screenshot(path=path)
            yield theme, path


def lay_out(shots: dict[str, list[Path]], path: Path) -> None:
    width = sum(width // SHRINK + GAP for width, _ in SIZES.values()) + 2 * GAP
    height = max(height for _, height in SIZES.values()) // SHRINK + CAPTION + GAP
    sheet = Image.new("RGB", (width * min(len(shots), COLUMNS), height * -(-len(shots) // COLUMNS)), "grey")
    for index, (name, pictures) in enumerate(shots.items()):
        x, y = width * (index % COLUMNS) + GAP, height * (index // COLUMNS)
        ImageDraw.Draw(sheet).text((x, y + 4), name, font_size=18)
        for picture in pictures:
            with Image.open(picture) as image:
                sheet.paste(image.reduce(SHRINK), (x, y + CAPTION))
                x += image.width // SHRINK + GAP
    sheet.save(path)
    print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = ", ".join(SCENES)
    parser.add_argument("scenes", nargs="*", help=f"{names}, or one picture, such as table.settings")
    parser.add_argument("--language", action="append", help=f"in place of {' and '.join(LANGUAGES)}")
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--out", type=Path, help="a folder, in place of a new temporary one")
    asked = parser.parse_args()
    wanted = asked.scenes or list(SCENES)
    scenes = dict.fromkeys(name.partition(".")[0] for name in wanted)
    if unknown := scenes.keys() - SCENES:
        parser.error(f"There is no scene {min(unknown)}. Choose from {names}.")
    out = asked.out or Path(tempfile.mkdtemp(prefix="sorry-sheets-"))

    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for language in asked.language or LANGUAGES:
            sheets: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
            for scene in scenes:
                server.reseed(1)
                with browser.new_page(locale=language, reduced_motion="reduce") as page:
                    give_voices(at_instant_pace(page), [voice("Anna", language)])
                    for shot in SCENES[scene](Visitor(page, server, language)):
                        if scene in wanted or f"{scene}.{shot}" in wanted:
                            stem = out / language / f"{scene}.{shot}"
                            for theme, path in take(page, stem, asked.theme or THEMES):
                                sheets[theme][stem.name].append(path)
            for theme, shots in sheets.items():
                lay_out(shots, out / f"{language}.{theme}.png")


if __name__ == "__main__":
    main()
