// The things that move: pawns, and the Fire and Ice tokens. Each is drawn about the origin.

import { svg } from "../ui/dom.js";
import { symbolShape } from "./symbols.js";

const BODY = "M-5.5-19C-6-9-10-3-15 3Q-17 5-17 9C-17 18 17 18 17 9Q17 5 15 3C10-3 6-9 5.5-19Z";
const FLAME = "M1-13C2-6 10-3 10 4A10 9.5 0 0 1-10 4C-10 0-8-3-5.5-5.5Q-5-2-3-1C-4-6-2-10 1-13Z";
const FLAME_HEART = "M0 0C1 4 5 5 5 8A5 4.5 0 0 1-5 8C-5 5-1 4 0 0Z";
const FLAKE_ARM = "M0-11V11M-3.5-9L0-5.5L3.5-9M-3.5 9L0 5.5L3.5 9";

/** @param {string} id @param {"linearGradient" | "radialGradient"} kind @param {Record<string, string>} shape @param {[number, string, number][]} stops */
function gradient(id, kind, shape, stops) {
  const colours = stops.map(([offset, colour, opacity]) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return svg(kind, { id, ...shape }, ...colours);
}

// Light and shade are colourless, so that one pair of gradients serves every pawn on the page.
document.body.append(
  svg(
    "svg",
    { class: "art-shading", "aria-hidden": "true" },
    gradient("shade-body", "linearGradient", {}, [
      [0, "#000", 0.08],
      [0.3, "#fff", 0.3],
      [0.55, "#fff", 0],
      [0.56, "#000", 0],
      [1, "#000", 0.36],
    ]),
    gradient("shade-head", "radialGradient", { cx: "0.35", cy: "0.3", r: "0.8" }, [
      [0, "#fff", 0.6],
      [0.4, "#fff", 0],
      [0.41, "#000", 0],
      [1, "#000", 0.42],
    ]),
  ),
);

/** A standing pawn, 34 units wide and 52 tall. @param {string} colour */
export function pawnShape(colour) {
  return svg(
    "g",
    { class: "pawn-shape", "data-colour": colour },
    svg("path", { class: "pawn-rim", d: BODY }),
    svg("circle", { class: "pawn-rim", cy: -26, r: 10 }),
    svg("path", { class: "pawn-paint", d: BODY }),
    svg("path", { d: BODY, fill: "url(#shade-body)" }),
    svg("ellipse", { class: "pawn-paint", cy: -16.5, rx: 8.5, ry: 3 }),
    svg("circle", { class: "pawn-paint", cy: -26, r: 10 }),
    svg("circle", { cy: -26, r: 10, fill: "url(#shade-head)" }),
    svg("ellipse", { class: "pawn-gleam", cx: -3.5, cy: -30, rx: 2.8, ry: 2 }),
    symbolShape(colour, { x: 0, y: 3.5 }, 9),
  );
}

export const pawnShadow = () => svg("ellipse", { class: "pawn-shadow", cx: 2, cy: 12, rx: 19, ry: 8 });

/** A pawn on its own, for seats and buttons. @param {string} colour */
export function pawnIcon(colour) {
  const frame = { class: "pawn-icon", viewBox: "-22 -39 44 60", "aria-hidden": "true" };
  return svg("svg", frame, pawnShadow(), pawnShape(colour));
}

/** A token of radius 17. @param {string} token "fire" or "ice" */
export function tokenShape(token) {
  const picture =
    token === "fire"
      ? [svg("path", { class: "flame", d: FLAME }), svg("path", { class: "flame-heart", d: FLAME_HEART })]
      : [0, 60, 120].map((turn) =>
          svg("path", { class: "flake", d: FLAKE_ARM, transform: `rotate(${turn})` }),
        );
  return svg("g", { class: `token-shape token-${token}` }, svg("circle", { r: 17 }), ...picture);
}

/** A spiky flash, for a bump. @param {number} radius */
export function burstShape(radius, spikes = 10, hollow = 0.68) {
  const points = Array.from({ length: 2 * spikes }, (_, corner) => {
    const reach = corner % 2 ? radius * hollow : radius;
    const angle = (corner * Math.PI) / spikes;
    return `${(reach * Math.sin(angle)).toFixed(1)},${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return svg("polygon", { class: "burst", points: points.join(" ") });
}
