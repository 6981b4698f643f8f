// What the host offers to be picked: how each target is lit, and which one a point is nearest to.

import { svg } from "../ui/dom.js";
import { CARD, distance, isYard, PILES, splitPawn, YARD_RADIUS } from "./geometry.js";
import { tag } from "./marks.js";
import { cardOutline } from "./piles.js";
import { overlap, spotAt } from "./spots.js";
import { at } from "./symbols.js";

/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Spot, Spots } from "./spots.js" */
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
const FINGER =
  "M-4 0A4 4 0 0 1 4 0V11A3 3 0 0 1 9.5 13A3 3 0 0 1 14.5 15A2.7 2.7 0 0 1 19.5 17C20 25 18 29 16 34H0C-4 29-9 25-12 19C-12 15-8 14-4 20Z";

/** @param {Geometry} geometry @param {Target} target */
function centreOf(geometry, { kind, where = "" }) {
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
  const side = target.label ? 34 : 38;
  /** @param {string} className */
  const outline = (className) => {
    if (target.kind === "pile") return cardOutline(className, 4, 3);
    if (yard) return svg("circle", { class: className, r: YARD_RADIUS - 2 });
    if (target.kind === "pawn") return svg("circle", { class: className, cy: 0, r: 24 });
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
    !target.selected && !target.quiet && !target.label && outline("target-ripple"),
    outline("target-edge"),
    outline("target-glow"),
    target.kind === "place" && !yard && !target.label && svg("circle", { class: "target-spot", r: 6 }),
  );
}

/** What a target's light covers. @param {Geometry} geometry @param {Target} target */
export const lightSpot = (geometry, target) =>
  spotAt(centreOf(geometry, target), isYard(splitPawn(target.where ?? "").place) ? 1.7 * YARD_RADIUS : 42);

/**
 * A place's label: on it, or beside it where a pawn is in the way.
 * @param {Geometry} geometry @param {Spots} spots @param {Target} target @param {Spot[]} pawns
 */
export function figure(geometry, spots, target, pawns) {
  const square = centreOf(geometry, target);
  const text = svg("text", { class: "target-figure" }, target.label);
  if (!pawns.some((pawn) => overlap(pawn, spotAt(square, 20))))
    return { under: [], over: [svg("g", { transform: at(square) }, text)] };
  const plate = svg("rect", { class: "figure-plate", x: -16, y: -15, width: 32, height: 30, rx: 9 });
  return tag(spots, square, svg("g", {}, plate, text), 35);
}

/** A hand that points at the one thing to tap. @param {Geometry} geometry @param {Spots} spots @param {Target} target */
export function pointingHand(geometry, spots, target) {
  const aim = centreOf(geometry, target);
  const spot = target.kind === "pile" ? { x: aim.x + 36, y: aim.y + 66 } : spots.beside(aim, 50);
  const turn = (Math.atan2(spot.y - aim.y, spot.x - aim.x) * 180) / Math.PI - 90;
  return svg(
    "g",
    { transform: `${at(spot, 1.15)} rotate(${turn}) translate(0 -17)` },
    svg("path", { class: "pointing-hand", d: FINGER }),
  );
}
