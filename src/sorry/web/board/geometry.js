// Where things are drawn. One square is 40 units, and the track is the rim of a 16 by 16 grid.

import { COLOURS } from "../i18n/words.js";

/** @typedef {{x: number, y: number}} Point */

export const SQUARE = 40;
export const SIZE = 16 * SQUARE;
export const FRAME = 13;
export const CENTRE = { x: SIZE / 2, y: SIZE / 2 };
export const YARD_RADIUS = 56;

/** The squares that are drawn, by the names that the host has for them. */
export const TRACK = Array.from({ length: 4 * 15 }, (_, square) => `${square}`);
export const SAFETY = [1, 2, 3, 4, 5];
export const PLACES = ["start", ...TRACK, ...SAFETY.map((square) => `s${square}`), "home"];

export const CARD = { width: 125, height: 175 };
export const PILES = { draw: { x: 251, y: 320 }, discard: { x: 389, y: 320 } };
export const TOKEN_RESTS = { fire: { x: 294, y: 442 }, ice: { x: 346, y: 442 } };

/** Where up to four pawns stand in a Start or a Home. */
const SLOTS = [
  { x: 0, y: -17 },
  { x: -31, y: 11 },
  { x: 31, y: 11 },
  { x: 0, y: 34 },
];

/** @param {string} pawn such as "red:5" */
export function splitPawn(pawn) {
  const [colour, place] = pawn.split(":");
  return { colour, place };
}

/** @param {string} place */
export const isYard = (place) => place === "start" || place === "home";

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The board as seen from one colour's chair, with that colour's side at the bottom. */
export class Geometry {
  /** @param {string} facing */
  constructor(facing) {
    this.facing = facing;
  }

  /** Quarter turns clockwise from the top side to this colour's. @param {string} colour */
  turns(colour) {
    const seat = (/** @type {string} */ name) => /** @type {string[]} */ (COLOURS).indexOf(name);
    return (seat(colour) - seat(this.facing) + 6) % 4;
  }

  /**
   * The point so many squares along a colour's side, and so many in from it.
   * @param {string} colour @param {number} along @param {number} inward
   * @returns {Point}
   */
  onSide(colour, along, inward) {
    let [x, y] = [along, inward];
    for (let turn = this.turns(colour); turn > 0; turn--) [x, y] = [15 - y, x];
    return { x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE };
  }

  /**
   * The middle of a place, or one pawn's spot within a Start or a Home.
   * @param {string} colour @param {string} place @param {number} [slot]
   * @returns {Point}
   */
  point(colour, place, slot) {
    if (isYard(place)) {
      const middle = place === "start" ? this.onSide(colour, 4.08, 2.06) : this.onSide(colour, 2.04, 6.88);
      return slot === undefined ? middle : { x: middle.x + SLOTS[slot].x, y: middle.y + SLOTS[slot].y };
    }
    if (place.startsWith("s")) return this.onSide(colour, 2, Number(place.slice(1)));
    return this.onSide(COLOURS[Math.floor(Number(place) / 15)], Number(place) % 15, 0);
  }
}
