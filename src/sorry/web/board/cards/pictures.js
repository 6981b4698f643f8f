// The pictures that say what a card does without words. Each fits about 40 by 32 units around the origin.

import { svg } from "../../ui/dom.js";
import { burstShape, tokenShape } from "../pieces.js";
import { at } from "../symbols.js";

const PAWN = "M-2.2-5A4.2 4.2 0 1 1 2.2-5Q2.5 2 7 7Q7 10 0 10T-7 7Q-2.5 2-2.2-5Z";

/** @param {number} x @param {number} y */
const pawn = (x, y, scale = 1, className = "own", tilt = 0) =>
  svg("path", { class: className, d: PAWN, transform: `${at({ x, y }, scale)} rotate(${tilt})` });

/** @param {string} d */
const arrow = (d, className = "") => svg("path", { class: `arrow ${className}`, d });

/** @type {Record<string, () => SVGElement[]>} */
const PICTURES = {
  forward: () => [pawn(-11, 1, 1.1), arrow("M0 0H17M11-6L17 0L11 6")],
  back: () => [pawn(11, 1, 1.1), arrow("M0 0H-17M-11-6L-17 0L-11 6")],
  start: () => [
    svg("circle", { class: "ring", cx: -6, cy: 3, r: 12 }),
    pawn(-6, 4, 0.75),
    arrow("M2-9Q12-17 15-3M10-6L15-2L18.5-8", "thin"),
  ],
  split: () => [
    pawn(-12, -7, 0.68),
    pawn(-12, 10, 0.68),
    arrow("M-3-8H17M13-12L17-8L13-4M-3 9H8M4 5L8 9L4 13", "thin"),
  ],
  swap: () => [
    pawn(-13, 1, 0.85),
    pawn(13, 1, 0.85, "other"),
    arrow("M-6-11Q0-17 7-11M7-16V-11H2M6 12Q0 18-7 12M-7 17V12H-2", "thin"),
  ],
  bump: () => [
    svg("g", { transform: "translate(1 -1)" }, burstShape(14)),
    pawn(-10, 3, 1.05, "own", 10),
    pawn(12, -2, 0.95, "other", 50),
  ],
  again: () => [svg("circle", { class: "disc", r: 17 }), arrow("M8 4A9 9 0 1 1 7-6M8-12V-5H1", "on-disc")],
  pass: () => [arrow("M-13-8L-4 0L-13 8M-1-8L8 0L-1 8M14-8V8")],
  fire: () => [tokenShape("fire")],
  ice: () => [tokenShape("ice")],
};

/** @param {string} name @param {{x: number, y: number}} point @param {number} scale */
export function picture(name, point, scale) {
  return svg("g", { class: "card-picture", transform: at(point, scale) }, ...PICTURES[name]());
}

/** A picture on its own, for a button. @param {string} name */
export function pictureIcon(name) {
  const frame = { class: "picture-icon", viewBox: "-21 -19 42 38", "aria-hidden": "true" };
  return svg("svg", frame, picture(name, { x: 0, y: 0 }, 1));
}
