// Mouse and touch: a press goes to the nearest target, and a pawn can be dragged to its destination.

import { CENTRE, distance } from "./geometry.js";
import { gapTo, nearest } from "./targets.js";

/** @import { Point } from "./geometry.js" */
/** @import { Pawns, Piece } from "./pawns.js" */
/** @import { Target } from "./targets.js" */
/**
 * @typedef {object} Offer
 * @property {Target[]} targets
 * @property {boolean} [beckon] a hand points at the one target that is asked for
 * @property {(target: Target, how: "mouse" | "touch" | "drag") => void} [onPick]
 * @property {(target: Target | null) => void} [onPoint] the target under the mouse or a held finger
 * @property {(pawn: string | null) => void} [onMiss] a tap on another pawn, or on nothing
 */

/** Board units that a press may wander and still be a tap. */
const WOBBLE = 14;
/** The cards lie within this of the centre, and a tap on them is never a near miss of a pawn. */
const MIDDLE = 150;

export class Pointer {
  /** @type {Offer} */
  offer = { targets: [] };
  /** @type {{id: number, from: Point, target: Target | null, piece?: Piece} | null} */
  #press = null;

  /** @param {SVGSVGElement} surface @param {Pawns} pawns */
  constructor(surface, pawns) {
    this.surface = surface;
    this.pawns = pawns;
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => this.#letGo());
    surface.addEventListener("pointerleave", () => this.#press || this.offer.onPoint?.(null));
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.surface.getScreenCTM()?.inverse());
    return { x, y };
  }

  /** The pawn right under a point, as a target. @param {Point} point */
  #pawnAt(point) {
    const all = this.pawns.pieces.map(({ name }) => /** @type {Target} */ ({ kind: "pawn", where: name }));
    return nearest(this.pawns.geometry, all, point, 0);
  }

  /** The nearest target, unless the point is squarely on a pawn that is not one. @param {Point} point */
  #targetAt(point) {
    const onCards = distance(point, CENTRE) < MIDDLE;
    const targets = this.offer.targets.filter(({ kind }) => kind === "pile" || !onCards);
    const target = nearest(this.pawns.geometry, targets, point);
    const strayPawn = target && gapTo(this.pawns.geometry, target, point) > 6 && this.#pawnAt(point);
    return strayPawn ? null : target;
  }

  /** Where a dragged pawn would land: nowhere while it is still nearest its own square. @param {Point} point */
  #dropAt(point) {
    const stops = this.offer.targets.filter((target) => target.kind === "place" || target.selected);
    const target = nearest(this.pawns.geometry, stops, point);
    return target?.kind === "place" ? target : null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A press that began while nothing was asked was meant to hurry a move along, not to make the next.
    if (event.button !== 0 || !event.isPrimary || !this.offer.onPick) return;
    const from = this.#pointOf(event);
    this.#press = { id: event.pointerId, from, target: this.#targetAt(from) };
    this.surface.setPointerCapture(event.pointerId);
    this.offer.onPoint?.(this.#press.target);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [point, press] = [this.#pointOf(event), this.#press];
    if (press?.id === event.pointerId && press.target?.draggable && !press.piece) {
      if (distance(point, press.from) < WOBBLE) return;
      if (!press.target.selected) this.offer.onPick?.(press.target, "drag");
      press.piece = this.pawns.find(press.target.where);
      press.piece?.raise();
    }
    if (press?.piece) {
      press.piece.carried = true;
      press.piece.put(point);
    }
    const target = press?.piece ? this.#dropAt(point) : this.#targetAt(point);
    this.surface.classList.toggle("over-target", target !== null);
    this.offer.onPoint?.(target);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [point, press] = [this.#pointOf(event), this.#press];
    if (press?.id !== event.pointerId) return;
    const target = press.piece ? this.#dropAt(point) : this.#targetAt(point);
    if (target) {
      this.#press = null;
      this.offer.onPick?.(target, press.piece ? "drag" : event.pointerType === "mouse" ? "mouse" : "touch");
      // The host may only have asked a further question.
      if (press.piece?.carried) this.pawns.stand(press.piece, press.piece.place);
      return;
    }
    this.#letGo();
    if (!press.piece) this.offer.onMiss?.(this.#pawnAt(point)?.where ?? null);
  }

  #letGo() {
    const piece = this.#press?.piece;
    if (piece) this.pawns.stand(piece, piece.place);
    this.#press = null;
    this.offer.onPoint?.(null);
  }
}
