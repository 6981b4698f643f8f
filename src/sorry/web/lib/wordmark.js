// The name, lettered in fat round strokes so that it looks the same whatever fonts the device has.

import { svg } from "./dom.js";

const R = "M0 52V8h11a12.5 12.5 0 0 1 0 25H0m12 0 13 19";
/** @type {[colour: string, x: number, tilt: number, path: string][]} */
const LETTERS = [
  ["red", 8, -6, "M26 12C18 3 1 7 2 19c1 13 25 8 25 22C27 54 7 56 0 46"],
  ["blue", 53, 4, "M0 30C0 0 34 0 34 30S0 60 0 30z"],
  ["yellow", 106, -4, R],
  ["green", 149, 4, R],
  ["red", 190, -3, "m0 8 15 24L30 8M15 32v20"],
  ["blue", 237, 9, "M0 6v27M0 52v.1"],
];

export function wordmark() {
  /** @type {(shade: string, drop: number) => SVGElement[]} */
  const layer = (shade, drop) =>
    LETTERS.map(([colour, x, tilt, d]) =>
      svg("path", {
        d,
        transform: `translate(${x} ${drop}) rotate(${tilt} 14 30)`,
        vars: { stroke: `var(--${colour}${shade})` },
      }),
    );
  return svg(
    "svg",
    { class: "wordmark", viewBox: "0 -3 250 68", role: "img", "aria-label": "Sorry!" },
    svg(
      "g",
      { fill: "none", "stroke-width": 13, "stroke-linecap": "round", "stroke-linejoin": "round" },
      layer("-deep", 3.5),
      layer("", 0),
    ),
  );
}
