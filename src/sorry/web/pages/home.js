// The first screen.

import { framed } from "../app/frame.js";
import { BoardView } from "../board/board.js";
import { cardFace } from "../board/cards/card.js";
import { getRules } from "../hosts/cached.js";
import { host } from "../hosts/host.js";
import { lookUp, t } from "../i18n/language.js";
import { PlayersAndGames } from "../players/first-screen.js";
import { recall } from "../storage/storage.js";
import { button } from "../ui/controls.js";
import { h, loaded, loadStyle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { playNow, playShortGame } from "./quick-games.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Box } from "../hosts/wire.js" */

loadStyle(new URL("home.css", import.meta.url));

/** @type {[name: string, href: string, colour: string, icon: IconName][]} */
const DOORS = [
  ["invite", "#/new/guests", "blue", "people"],
  ["join", "#/join", "green", "link"],
  ["league", "#/league", "yellow", "trophy"],
  ["rules", "#/rules", "blue", "book"],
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

/** @param {HTMLElement} root @param {string[]} _ @param {AbortSignal} signal */
export async function show(root, _, signal) {
  const ours = new PlayersAndGames(signal);
  const [rules, shutOut] = await Promise.all([
    getRules("classic").catch(() => null),
    guestsShutOut(),
    ours.begin(),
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
  const main = framed(
    root,
    "",
    shutOut,
    ours.news,
    ours.faces,
    ours.hasCompany && ours.games,
    h(
      "div",
      { class: "hero" },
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
    !ours.hasCompany && ours.games,
    forChildren(),
    h("ul", { class: "doors plain-list" }, doors),
  );
  const makeRoom = () =>
    main.querySelector(".hero")?.classList.toggle("with-games", ours.games.hasChildNodes());
  ours.games.addEventListener("change", makeRoom);
  makeRoom();
}
