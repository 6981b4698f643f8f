// Our own round lettering, as strokes, so that cards and board look the same with any fonts.

import { svg } from "../ui/dom.js";

/** @type {Record<string, [number, string]>} Each letter's width and stroke; capitals are 20 tall. */
const GLYPHS = {
  0: [12, "M6 0C-2 0-2 20 6 20S14 0 6 0Z"],
  1: [6, "M0 4L6 0V20"],
  2: [12, "M0 4C2-2 12-1 11.5 5.5C11 10 4 14 0 20H12"],
  3: [12, "M.5 2C5-2 12 0 11 5Q10 9 5 9.5Q12 9.5 12 15C11 21 4 21 0 18"],
  4: [14, "M10.5 20V0L0 14H14"],
  5: [12, "M11 0H2L1 9C7 6 12 9 12 14C11 21 4 21 0 18"],
  6: [12, "M10 .5C3-1 0 6 0 13C0 22 12 22 12 14C12 7 2 6 0 13"],
  7: [12, "M0 0H12Q6 9 4.5 20"],
  8: [12, "M6 9.3C-1 8-.5 0 6 0S13 8 6 9.3C-2 10.5-2 20 6 20S14 10.5 6 9.3Z"],
  9: [12, "M2 19.5C9 21 12 14 12 7C12-2 0-2 0 6C0 13 10 14 12 7"],
  S: [12, "M11.5 2C7-2 0 0 .5 5C1 11 12 8 12 15C11.5 21 4 21 0 17.5"],
  o: [11, "M5.5 7C-1.8 7-1.8 20 5.5 20S12.8 7 5.5 7Z"],
  r: [6.5, "M0 7.5V20M0 13Q1.5 7 7 7.3"],
  y: [11, "M0 7.5L5.5 19M11 7.5L5 22Q3.5 26 .5 25.5"],
  "!": [1, "M1.5 0L.8 12.5M.5 19.7V20"],
};
const GAP = 6.2;

/**
 * A number or the word "Sorry!", centred on the origin.
 * @param {string} text @param {number} height @param {string[]} [colours] painted in turn
 */
export function lettering(text, height, colours = []) {
  let width = -GAP;
  const letters = [...text].map((letter, index) => {
    const left = width + GAP;
    width = left + GLYPHS[letter][0];
    return {
      d: GLYPHS[letter][1],
      transform: `translate(${left})`,
      "data-colour": colours[index % colours.length],
    };
  });
  return svg(
    "g",
    { class: "lettering", transform: `scale(${height / 20}) translate(${-width / 2} -10)` },
    svg("g", { class: "lettering-edge" }, ...letters.map((letter) => svg("path", letter))),
    svg("g", { class: "lettering-ink" }, ...letters.map((letter) => svg("path", letter))),
  );
}
