"""A person at the table screen, who sees only what is on it."""

import random

from playwright.sync_api import expect

from tests.browser.support import PATIENCE_MS, Table

# One round trip waits until the player is needed, and lists what can be tapped and where.
LOOK = """async (patience) => {
  const giveUp = Date.now() + patience;
  while (!document.querySelector(".table") && Date.now() < giveUp)
    await new Promise((wake) => setTimeout(wake, 20));
  const table = document.querySelector(".table");
  while (["busy", "waiting", undefined].includes(table.dataset.state)) {
    if (Date.now() > giveUp) throw new Error(`The table stays ${table.dataset.state}.`);
    await new Promise((wake) => {
      table.addEventListener("statechange", wake, { once: true });
      setTimeout(wake, 500);
    });
  }
  const spots = {};
  const note = (key, element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    spots[key] = [x + width / 2, y + height / 2];
  };
  for (const target of table.querySelectorAll(".target:not(.selected, .quiet)")) {
    note(target.dataset.target, target.querySelector(".target-glow"));
  }
  for (const button of table.querySelectorAll(".prompt-actions button")) note(button.dataset.key, button);
  if (!table.querySelector(".hand-card[aria-pressed=true]")) {
    for (const card of table.querySelectorAll(".hand-card.playable")) note(`card-${card.dataset.card}`, card);
  }
  return { state: table.dataset.state, spots };
}"""
PAWNS = "() => [...document.querySelectorAll('.table .pawn')].map((pawn) => pawn.dataset.pawn).sort()"
SETTINGS = """(value) => {
  localStorage[`sorry.settings ${new URL(".", location).pathname}`] = JSON.stringify({ version: 1, value });
}"""
CLEAR_OF_THE_LAST_TAP = """async ([x, y]) => {
  const isShielded = () => document.elementFromPoint(x, y)?.matches(".tap-shield");
  while (isShielded()) await new Promise((wake) => setTimeout(wake, 20));
}"""
MOST_TAPS = 3000
BY_HAND = {"pace": "instant", "explain": False, "sound": False, "autoForced": False}


class Player:
    def __init__(self, page, table, *, touch=False):
        self.page, self.table = page, table
        self._press = page.touchscreen.tap if touch else page.mouse.click
        self.prompt = page.locator(".prompt")

    @classmethod
    def sit(cls, server, page, seats=None, *, touch=False, settings=None, **fields):
        """At a new table. Without `seats`, every colour of the `position` is played at this screen."""
        if seats is None:
            words = (word.partition("=")[0] for word in fields["position"].split())
            seats = {word: "here" for word in words if word in {"red", "blue", "yellow", "green"}}
        if not page.url.startswith(server.url):
            page.goto(f"{server.url}/#/nowhere")
        page.evaluate(SETTINGS, {**BY_HAND, **(settings or {})})
        table = Table(server, seats, **fields).open(page)
        page.locator(".table").wait_for()
        return cls(page, table, touch=touch)

    def look(self):
        """Wait until the table needs us, then give its state and the places to tap, by name."""
        seen = self.page.evaluate(LOOK, PATIENCE_MS)
        return seen["state"], seen["spots"]

    def choices(self):
        return set(self.look()[1]) - {"back"}

    def spot(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, x, y):
        """A tap of its own, never the second half of a double tap."""
        self.page.evaluate(CLEAR_OF_THE_LAST_TAP, [x, y])
        self._press(x, y)

    def double_tap(self, name):
        """The page's clock for animations is held meanwhile, so a busy machine cannot stretch the gap."""
        x, y = self.look()[1][name]
        self.page.evaluate(CLEAR_OF_THE_LAST_TAP, [x, y])
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self._press(x, y)
        self.look()
        self._press(x + 3, y - 2)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        devtools.detach()
        self.page.locator(".tap-shield").wait_for(state="detached")

    def tap(self, *names):
        """A place is left out if its pawn, having no other, went there when it was tapped."""
        for before, name in zip(("", *names), names, strict=False):
            spots = self.look()[1]
            if name in spots or not (before.startswith("pawn-") and name.startswith("place-")):
                self.press(*spots[name])
        return self

    def try_a_tap(self, chance):
        """Tap something at random, if the screen is asking for that just now."""
        if self.page.locator('.table[data-state="choosing"]').count():
            self.tap(chance.choice(sorted(self.choices())))

    def tap_pawn(self, pawn):
        """Whether or not it is lit."""
        self.look()
        self.press(*self.spot(f'[data-pawn="{pawn}"]'))

    def pawns(self):
        return self.page.evaluate(PAWNS)

    def played(self):
        """The last move that the server has, once the screen has caught up with it."""
        self.look()
        return self.table.view()["events"][-1]["move"]

    def finish(self):
        """Tap at random to the end of the game, and return the kinds of thing that were tapped."""
        chance, tapped = random.Random(1), set()
        for _ in range(MOST_TAPS):
            state, spots = self.look()
            if state == "over":
                return tapped
            name = chance.choice(sorted(set(spots) - {"back"}))
            tapped.add(name.partition("-")[0])
            self.press(*spots[name])
        raise AssertionError("The game did not end.")

    def check_ending(self):
        """The screen agrees with the server about how the game ended."""
        view = self.table.view()
        assert view["status"] == "over"
        board = view["board"]
        assert self.pawns() == sorted(
            f"{c}:{place}" for c, places in board["pawns"].items() for place in places
        )
        expect(self.page.locator(".result h2")).to_contain_text("win")
        winners = self.page.locator(".result .winner").all()
        assert [row.get_attribute("data-colour") for row in winners] == board["winners"]
        return view
