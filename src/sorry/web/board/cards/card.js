// Cards, drawn 100 units wide and 140 tall.

import { t } from "../../i18n/language.js";
import { COLOURS, cardName } from "../../i18n/words.js";
import { h, loadStyle, svg } from "../../ui/dom.js";
import { lettering } from "../lettering.js";
import { at, symbolShape } from "../symbols.js";
import { captionLines, cardMeaning, powers } from "./meaning.js";
import { picture } from "./pictures.js";

/** @import { Box } from "../../hosts/wire.js" */

loadStyle(new URL("cards.css", import.meta.url));

const CAPTION_LETTERS = 15;

const stock = () => svg("rect", { class: "card-stock", x: 0.5, y: 0.5, width: 99, height: 139, rx: 10 });

/** One dot for each square, for those who count better than they read. @param {number} count */
function pips(count) {
  return Array.from({ length: count }, (_, pip) =>
    svg("circle", { class: "pip", cx: 50 + (pip - (count - 1) / 2) * 6.8, cy: 56, r: 2.4 }),
  );
}

/** @param {string[]} lines */
function caption(lines) {
  return lines.map((line, row) => {
    const y = 126 + (row - (lines.length - 1) / 2) * 11;
    const squeezed = line.length > CAPTION_LETTERS && { textLength: 90, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { class: "card-caption", x: 50, y, ...squeezed }, line);
  });
}

/** A card's face, for use inside an SVG. @param {string} card @param {Box} box */
export function faceShape(card, box) {
  const { choices, extras } = powers(card, box);
  const [spacing, scale] = [
    [0, 1.35],
    [46, 0.95],
    [31, 0.68],
  ][choices.length - 1];
  const title =
    card === "sorry"
      ? svg("g", { transform: "translate(50 32) rotate(-7)" }, lettering("Sorry!", 19))
      : svg("g", { transform: "translate(50 29)" }, lettering(card, 29));
  return svg(
    "g",
    { class: `card-face card-${card}` },
    stock(),
    svg("path", { class: "card-band", d: "M4 11Q4 4 11 4H89Q96 4 96 11V60Q50 69 4 60Z" }),
    title,
    ...pips(Number(card) || 0),
    ...choices.map((choice, index) =>
      picture(choice.kind, { x: 50 + (index - (choices.length - 1) / 2) * spacing, y: 89 }, scale),
    ),
    ...choices
      .slice(1)
      .map((_, index) =>
        svg("path", { class: "card-rule", d: `M${50 + (index + 1 - choices.length / 2) * spacing} 74v30` }),
      ),
    ...extras.map((extra, index) => picture(extra.kind, { x: index ? 18 : 82, y: 19 }, 0.66)),
    ...caption(captionLines(choices)),
  );
}

/** A card's back, for use inside an SVG. */
export function backShape() {
  const emblems = COLOURS.map((colour, index) => {
    const point = { x: [50, 70.5, 50, 29.5][index], y: [49.5, 70, 90.5, 70][index] };
    return svg(
      "g",
      { "data-colour": colour, transform: at(point, 0.88) },
      svg("rect", {
        class: "card-emblem",
        x: -14,
        y: -14,
        width: 28,
        height: 28,
        rx: 6,
        transform: "rotate(45)",
      }),
      symbolShape(colour, { x: 0, y: 0 }, 9),
    );
  });
  return svg(
    "g",
    {},
    stock(),
    svg("rect", { class: "card-back", x: 4, y: 4, width: 92, height: 132, rx: 7 }),
    svg("rect", { class: "card-stitch", x: 9, y: 9, width: 82, height: 122, rx: 4 }),
    ...emblems,
  );
}

/** A card as an image that fills the width it is given. @param {string} card @param {Box} box */
export function cardFace(card, box) {
  const label = t("face-label", { name: cardName(card), meaning: cardMeaning(card, box) });
  const frame = { class: "playing-card", viewBox: "0 0 100 140", role: "img", "aria-label": label };
  return svg("svg", frame, faceShape(card, box));
}

/** A face-down card as a decoration. */
export function cardBack() {
  return svg("svg", { class: "playing-card", viewBox: "0 0 100 140", "aria-hidden": "true" }, backShape());
}

/** A card in miniature, to go beside words that already name it. @param {string} card */
export function cardChip(card) {
  return h("span", { class: `card-chip card-${card}`, "aria-hidden": true }, card === "sorry" ? "S!" : card);
}
