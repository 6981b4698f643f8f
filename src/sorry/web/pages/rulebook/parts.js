// What the rules page is made of: points, rulings and diagrams.

import { BoardView } from "../../board/board.js";
import { splitPawn } from "../../board/geometry.js";
import { t } from "../../i18n/language.js";
import { h } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Box } from "../../hosts/wire.js" */
/** @import { Example } from "./examples.js" */
/** @typedef {{key: string, title: string, body: Child}} Chapter */

const COLUMNS = 9;
// A pawn's head stands above its square.
const HEADROOM = 0.75;

/**
 * Words that settle something the printed rules leave open.
 * @param {Child[]} words
 */
export function ruling(...words) {
  return h(
    "span",
    { class: "ruling" },
    h("span", { class: "chip", "data-colour": "yellow" }, t("rule-ours")),
    " ",
    ...words,
  );
}

/**
 * A list of short points. Those that are false do not apply under these rules.
 * @param {Child[]} items
 */
export function points(...items) {
  return h(
    "ul",
    { class: "points" },
    items.filter(Boolean).map((item) => h("li", null, item)),
  );
}

/** @param {Example & {box: Box}} example */
export function diagram({ box, caption, pawns, steps, left, rows = 1.9, columns = COLUMNS, fire, ice }) {
  const crop = [left, -HEADROOM, columns, rows + HEADROOM];
  const board = new BoardView({ box, facing: "yellow", crop, label: t("rules-diagram") });
  /** @type {Record<string, string[]>} */
  const places = {};
  for (const { colour, place } of pawns.map(splitPawn)) places[colour] = [...(places[colour] ?? []), place];
  board.element.style.setProperty("width", `${(100 * columns) / COLUMNS}%`);
  board.show({ pawns: places, fire, ice });
  board.drawRoutes("preview", steps, [splitPawn(pawns[0]).colour]);
  return h("figure", { class: "diagram" }, board.element, h("figcaption", { class: "muted small" }, caption));
}

/**
 * Words with a diagram beside them.
 * @param {Child} words
 * @param {Example & {box: Box}} [example]
 */
export function illustrated(words, example) {
  return h(
    "div",
    { class: example ? "illustrated with-diagram" : "illustrated" },
    h("div", { class: "stack" }, words),
    example && diagram(example),
  );
}
