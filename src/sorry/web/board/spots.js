// Finds room for a mark beside a square, clear of the pawns and of the other marks.

import { CENTRE, SIZE } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** A box about its middle. @typedef {Point & {width: number, height: number}} Spot */

/** Where to look, the nearest and most nearly inward first. */
const TRIES = Array.from({ length: 40 }, (_, step) => 32 + 4 * step)
  .flatMap((reach) => [0, 0.35, -0.35, 0.8, -0.8, 1.5, -1.5, 2.3, -2.3].map((turn) => ({ reach, turn })))
  .sort((a, b) => a.reach + 50 * Math.abs(a.turn) - b.reach - 50 * Math.abs(b.turn));

/** @param {Point} point @returns {Spot} */
export const spotAt = ({ x, y }, /** @type {number} */ width, height = width) => ({ x, y, width, height });

/** What a pawn covers, as it stands up from its square. @param {Point} square */
export const pawnSpot = ({ x, y }) => spotAt({ x, y: y - 10 }, 46, 58);

/** @param {Spot} a @param {Spot} b */
export const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** The point so far from a square, straight in from its side of the board. @param {Point} point @param {number} reach */
export function inwardOf({ x, y }, reach, turn = 0) {
  const [dx, dy] = [CENTRE.x - x, CENTRE.y - y];
  const [across, down] = [Math.abs(dx) >= Math.abs(dy), Math.abs(dy) >= Math.abs(dx)];
  const angle = Math.atan2(down ? dy : 0, across ? dx : 0) + turn;
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
}

export class Spots {
  /** What one layer's marks cover. @type {Spot[]} */
  claimed = [];

  /** @param {Spot[]} taken by the pawns and the other layers */
  constructor(taken) {
    this.taken = taken;
  }

  /** Claims a free spot near a square. @param {Point} square @param {number} width */
  beside(square, width, height = width) {
    const others = [...this.taken, ...this.claimed];
    /** @param {{reach: number, turn: number}} way */
    const towards = ({ reach, turn }) => spotAt(inwardOf(square, reach, turn), width, height);
    /** @param {Spot} spot */
    const isFree = (spot) =>
      Math.abs(spot.x - CENTRE.x) <= (SIZE - width) / 2 &&
      Math.abs(spot.y - CENTRE.y) <= (SIZE - height) / 2 &&
      !others.some((other) => overlap(spot, other));
    const spot = towards(TRIES.find((way) => isFree(towards(way))) ?? TRIES[0]);
    this.claimed.push(spot);
    return spot;
  }
}
