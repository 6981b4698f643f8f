// The winning chances through a game: a band for each side, as tall as its chance.

import { symbolIcon } from "../board/symbols.js";
import { h, svg } from "../ui/dom.js";
import { sidesOf } from "./figures.js";

/** @import { Review } from "../hosts/wire.js" */

const FLAG_WIDTH = 0.07;

/** Rising shares of the graph's width, moved just far enough that no two flags touch. @param {number[]} places */
function spread(places) {
  for (let at = 1; at < places.length; at += 1)
    places[at] = Math.max(places[at], places[at - 1] + FLAG_WIDTH);
  for (let at = places.length - 1; at >= 0; at -= 1)
    places[at] = Math.min(places[at], (places[at + 1] ?? 1 + FLAG_WIDTH) - FLAG_WIDTH);
  return places;
}

/** Only a picture: the slider that lies over it, and the figures beside it, speak for it. @param {Review} review @param {boolean} teams */
export function graph(review, teams) {
  const points = [review.start];
  for (const { number, chances } of review.moments) points[number] = chances;
  const last = Math.max(points.length - 1, 1);
  const sides = sidesOf(review.start, teams);
  /** The share of the sides above this one. @type {(side: number, at: number) => number} */
  const edge = (side, at) =>
    sides.slice(0, side).reduce((sum, [colour]) => sum + (points[at][colour] ?? 0), 0);
  const bands = sides.map(([colour], side) => {
    const top = points.map((_, at) => `${at} ${edge(side, at).toFixed(3)}`).join("L");
    return svg("path", { "data-colour": colour, d: `M-9 2V${edge(side, 0)}L${top}H${last + 9}V2Z` });
  });
  const labels = sides.map((colours, side) =>
    h(
      "span",
      { class: "graph-side", vars: { "--y": (edge(side, 0) + edge(side + 1, 0)) / 2 } },
      colours.map(symbolIcon),
    ),
  );
  const flags = spread(review.turning_points.map(({ number }) => number / last)).map((x, index) =>
    h("span", { class: "graph-flag", vars: { "--x": x } }, index + 1),
  );
  const cursor = h("span", { class: "graph-cursor" });
  const frame = { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" };
  return {
    element: h(
      "div",
      { class: "graph", "aria-hidden": true },
      svg("svg", frame, bands),
      labels,
      cursor,
      flags,
    ),
    /** @param {number} number */
    mark: (number) => cursor.style.setProperty("--x", String(number / last)),
  };
}
