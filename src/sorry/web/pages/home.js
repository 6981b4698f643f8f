// The first screen.

import { framed } from "../app/frame.js";
import { BoardView } from "../board/board.js";
import { cardFace } from "../board/cards/card.js";
import { getRules } from "../hosts/cached.js";
import { host } from "../hosts/host.js";
import { lookUp, t } from "../i18n/language.js";
import { keptAbout, myTables } from "../storage/seats.js";
import { recall } from "../storage/storage.js";
import { button } from "../ui/controls.js";
import { fill, h, loaded, loadStyle } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { gameCards, tablesAndNews } from "./game-cards.js";
import { playNow, playShortGame } from "./quick-games.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Box } from "../hosts/wire.js" */

loadStyle(new URL("home.css", import.meta.url));

const GAMES_SHOWN = 3;

/** @type {[name: string, href: string, colour: string, icon: IconName][]} */
const DOORS = [
  ["invite", "#/new/guests", "blue", "people"],
  ["join", "#/join", "green", "link"],
  ["rules", "#/rules", "yellow", "book"],
  ["games", "#/games", "red", "history"],
  ["follow", "#/follow", "green", "phone"],
  ["puzzles", "#/puzzles", "yellow", "star"],
  ["progress", "#/progress", "red", "chart"],
  ["analysis", "#/analysis", "blue", "bulb"],
];

/** Two ways in that a child can find by their pictures. */
function forChildren() {
  /** @type {(picture: Element, title: string, text: string) => Element[]} */
  const face = (picture, title, text) => [
    h("span", { class: "door-icon" }, picture),
    h("span", { class: "two-lines" }, h("strong", null, title), h("span", { class: "muted small" }, text)),
  ];
  const learn = { class: "door panel", href: "#/learn", "data-colour": "yellow" };
  return h(
    "div",
    { class: "child-doors" },
    h("a", learn, face(icon("star"), t("home-learn"), t("home-learn-note"))),
    button(face(icon("smile"), t("home-short"), t("home-short-note")), playShortGame, {
      class: "door panel",
      "data-colour": "green",
    }),
  );
}

/** @param {Box} box */
function picture(box) {
  const board = new BoardView({ box });
  board.show({
    pawns: {
      red: ["start", "7", "57", "home"],
      blue: ["start", "start", "12", "s3"],
      yellow: ["start", "22", "36", "home"],
      green: ["start", "start", "28", "51"],
    },
  });
  board.showPiles(31, "7");
  const cards = h(
    "div",
    { class: "hero-cards" },
    ["1", "11", "sorry"].map((card) => cardFace(card, box)),
  );
  return h("div", { class: "hero-picture", "aria-hidden": true }, board.element, cards);
}

async function gamesInProgress() {
  const { tables: every, news } = await tablesAndNews();
  const tables = every.filter(({ status }) => status !== "over");
  const all = h(
    "a",
    { class: "button quiet", href: "#/games" },
    t("home-all-games", { count: tables.length }),
    icon("next"),
  );
  const head = h(
    "div",
    { class: "row" },
    h("h2", null, t("home-in-progress")),
    tables.length > GAMES_SHOWN && all,
  );
  const list =
    tables.length > 0 &&
    h("section", { class: "in-progress stack" }, head, gameCards(tables.slice(0, GAMES_SHOWN)));
  return { news, list, expected: tables.length };
}

/** An engine takes seconds to start, so the list's place is kept for it. @param {Promise<{news: Child, list: Child}>} listing */
function roomFor(listing) {
  const expected = Math.min(myTables().filter((id) => keptAbout(id)?.owed).length, GAMES_SHOWN);
  const blanks = Array.from({ length: expected }, () => h("li", { class: "game-card panel coming" }));
  const heading = h("div", { class: "row" }, h("h2", null, t("home-in-progress")));
  const waiting = h(
    "section",
    { class: "in-progress stack", "aria-busy": true },
    heading,
    h("ul", { class: "game-cards plain-list" }, blanks),
  );
  const place = h("div", null, expected > 0 && waiting);
  listing.then(({ news, list }) => fill(place, news, list));
  return { news: null, list: place, expected };
}

/** After a restart, this is the page that `sorry` opens. */
async function guestsShutOut() {
  if (!recall("owner", "")) return null;
  const { onReachChange, reopening } = await loaded(import("../table/social/network-access.js"));
  const offer = await reopening();
  if (!offer) return null;
  const words = h("p", { class: "two-lines" }, h("strong", null, offer.title), offer.text);
  const panel = h(
    "div",
    { class: "panel stack gone-games" },
    words,
    h("div", { class: "row" }, offer.actions),
  );
  onReachChange(panel, async () => panel.remove());
  return panel;
}

/** @param {HTMLElement} root */
export async function show(root) {
  const listing = gamesInProgress().catch((error) => ({
    news: null,
    list: h("p", { class: "problem" }, messageOf(error)),
    expected: 1,
  }));
  // A server is waited for, so that "Play" does not move under a finger when the list arrives.
  const [inProgress, rules, shutOut] = await Promise.all([
    host.can.listTablesAtOnce ? listing : roomFor(listing),
    getRules("classic").catch(() => null),
    guestsShutOut(),
  ]);
  const doors = DOORS.filter(([name]) => host.can.shareTables || name !== "join").map(
    ([name, href, colour, picture]) =>
      h(
        "li",
        null,
        h(
          "a",
          { class: "door panel", href, "data-colour": colour },
          h("span", { class: "door-icon" }, icon(picture)),
          h(
            "span",
            { class: "two-lines" },
            h("strong", null, lookUp(`door-${name}`)),
            h("span", { class: "muted small" }, lookUp(`door-${name}-note`)),
          ),
        ),
      ),
  );
  framed(
    root,
    "",
    shutOut,
    inProgress.news,
    h(
      "div",
      { class: inProgress.expected ? "hero with-games" : "hero" },
      h(
        "div",
        { class: "hero-words" },
        h(
          "h1",
          null,
          h("span", null, t("motto-race"), " "),
          h("span", null, t("motto-bump"), " "),
          h("em", null, t("motto-sorry")),
        ),
        h("p", { class: "hero-lead muted" }, t("home-lead")),
        h(
          "div",
          { class: "hero-actions" },
          button([icon("play"), t("home-play")], playNow, {
            class: "button primary big",
            "aria-describedby": "play-note",
          }),
          h("a", { class: "button big", href: "#/new" }, t("set-up")),
        ),
        h("p", { id: "play-note", class: "muted small" }, t("home-play-note")),
        host.panels.readiness(),
      ),
      rules && picture(rules.box),
    ),
    inProgress.list,
    forChildren(),
    h("ul", { class: "doors plain-list" }, doors),
  );
}
