// What the host offers to be picked: how each target is lit, and which one a point is nearest to.

import { svg } from "../ui/dom.js";
import { CARD, distance, isYard, PILES, splitPawn, YARD_RADIUS } from "./geometry.js";
import { cardOutline } from "./piles.js";
import { at } from "./symbols.js";

/** @import { Geometry, Point } from "./geometry.js" */
/**
 * @typedef {object} Target
 * @property {string} key names it to the host
 * @property {"pile" | "pawn" | "place"} kind
 * @property {string} [where] a pawn, or a colour and a place written like one: "red:12"
 * @property {string} [label] a figure or two, shown on a place
 * @property {boolean} [draggable]
 * @property {boolean} [selected]
 * @property {boolean} [quiet] can be picked, but is not what is being asked for
 */

/** How far a tap may miss, in the board's units: two and a half squares. */
const REACH = 100;
const FINGER = "M-4 0A4 4 0 0 1 4 0V12L16 14Q20 15 19.5 20L18 33H-1L-13 19Q-11 14-4 20Z";

/** @param {Geometry} geometry @param {Target} target */
export function centreOf(geometry, { kind, where = "" }) {
  const { colour, place } = splitPawn(where);
  return kind === "pile" ? PILES.draw : geometry.point(colour, place);
}

/** From a point to a target's edge; negative inside it. @param {Geometry} geometry @param {Target} target @param {Point} point */
export function gapTo(geometry, target, point) {
  const centre = centreOf(geometry, target);
  if (target.kind === "pile") return distance(centre, point) - CARD.height / 2;
  if (isYard(splitPawn(target.where ?? "").place)) {
    return Math.max(-10, distance(centre, point) - YARD_RADIUS);
  }
  // A pawn stands up from its square, so people aim a little above it.
  return distance({ x: centre.x, y: centre.y - (target.kind === "pawn" ? 6 : 0) }, point) - 20;
}

/** @param {Geometry} geometry @param {Target[]} targets @param {Point} point */
export function nearest(geometry, targets, point, reach = REACH) {
  const gaps = targets.map((target) => gapTo(geometry, target, point));
  const least = Math.min(...gaps);
  return least <= reach ? targets[gaps.indexOf(least)] : null;
}

/** The glow beneath a target. @param {Geometry} geometry @param {Target} target */
export function light(geometry, target) {
  const yard = isYard(splitPawn(target.where ?? "").place);
  // Labelled places may come in a row, and must not run into each other.
  const side = target.label ? 34 : 42;
  /** @param {string} className */
  const outline = (className) => {
    if (target.kind === "pile") return cardOutline(className, 4, 3);
    if (yard) return svg("circle", { class: className, r: YARD_RADIUS - 2 });
    if (target.kind === "pawn") return svg("circle", { class: className, cy: -3, r: 28 });
    return svg("rect", { class: className, x: -side / 2, y: -side / 2, width: side, height: side, rx: 9 });
  };
  const traits = [
    `target-${target.kind}`,
    yard && "target-yard",
    target.selected && "selected",
    target.quiet && "quiet",
  ];
  return svg(
    "g",
    {
      class: ["target", ...traits].filter(Boolean).join(" "),
      "data-target": target.key,
      transform: at(centreOf(geometry, target)),
    },
    outline("target-ripple"),
    outline("target-edge"),
    outline("target-glow"),
    target.kind === "place" && !yard && !target.label && svg("circle", { class: "target-spot", r: 8 }),
  );
}

/** A place's label, which must show above the head of a pawn next to it. @param {Geometry} geometry @param {Target} target */
export function figure(geometry, target) {
  return svg("text", { class: "target-figure", ...centreOf(geometry, target) }, target.label);
}

/** A hand that points at the one thing to tap. @param {Geometry} geometry @param {Target} target */
export function pointingHand(geometry, target) {
  const { x, y } = centreOf(geometry, target);
  const turn = target.kind === "pile" ? -25 : (Math.atan2(320 - y, 320 - x) * 180) / Math.PI - 90;
  const tip = target.kind === "pile" ? { x: x + 30, y: y + 30 } : { x, y };
  return svg(
    "g",
    { transform: `${at(tip, 1.25)} rotate(${turn}) translate(0 ${target.kind === "pile" ? 0 : 17})` },
    svg("path", { class: "pointing-hand", d: FINGER }),
  );
}
