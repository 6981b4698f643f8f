"""Take the README's screenshot from a real game: `python -m scripts.screenshot`.

It needs the `test` extra and Chromium. The deal is seeded, so the picture changes only when the game does.
"""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.play.player import SETTINGS, Player
from tests.browser.support import DESKTOP, Table
from tests.serving import Server

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"
SEATS = {"red": "here", "blue": "greedy", "yellow": "greedy", "green": "greedy"}
NAMES = {"red": "Ann", "blue": "Bolt", "yellow": "Turbo", "green": "Gizmo"}
SEED = 1
MIDGAME = "red=start,12,36,home blue=start,8,42,s2 yellow=start,20,52,s1 green=start,26,57,home turn=red"
FEWEST_EVENTS, MOST_EVENTS = 16, 48


def find_a_scene(server: Server) -> tuple[Table, dict[str, Any]]:
    """Play a few rounds, afresh if need be, until red could slide into an opponent. Return that step too."""
    while True:
        table = Table(server, SEATS, names=NAMES, position=MIDGAME)
        while (view := table.view())["event_count"] < MOST_EVENTS:
            steps = [move["steps"][0] for move in view["moves"] if len(move["steps"]) == 1]
            if view["event_count"] >= FEWEST_EVENTS and (fine := list(filter(is_showy, steps))):
                return table, fine[0]
            table.play()


def is_showy(step: dict[str, Any]) -> bool:
    hits_others = step["bumped"] and not any(pawn.startswith("red") for pawn in step["bumped"])
    return bool(hits_others and step["slide"] and len(step["path"]) > 2)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, seed=SEED) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        table, step = find_a_scene(server)
        page = browser.new_page(viewport={"width": DESKTOP[0], "height": DESKTOP[1]}, reduced_motion="reduce")
        page.goto(server.url)
        page.evaluate(SETTINGS, {"explain": False, "autoForced": False})
        table.open(page)
        page.locator(".log-line").first.wait_for()
        player = Player(page, table)
        spots = player.look()[1]
        page.mouse.move(*spots.get(f"pawn-{step['pawn']}") or spots[f"place-red:{step['to']}"])
        page.screenshot(path=PICTURE)
        print(PICTURE)


if __name__ == "__main__":
    main()
