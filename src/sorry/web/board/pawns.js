// The pawns and tokens on one board: which stands where.

import { svg } from "../ui/dom.js";
import { last } from "../ui/lists.js";
import { isYard, SQUARE, splitPawn, TOKEN_RESTS } from "./geometry.js";
import { pawnShadow, pawnShape, tokenShape } from "./pieces.js";
import { at } from "./symbols.js";

/** @import { Geometry, Point } from "./geometry.js" */
/** @typedef {"fire" | "ice"} Token */
/** @typedef {{pawns: Partial<Record<string, string[]>>, fire?: string | null, ice?: string | null}} Layout */

/** @type {Token[]} */
const TOKENS = ["fire", "ice"];
const SIDESTEP = 8;
const WORN_AT = { fire: { x: 14, y: -15 }, ice: { x: -14, y: -15 } };

/** A CSS transform. @param {Point} point */
export const movedTo = ({ x, y }, scale = "1") => `translate(${x}px, ${y}px) scale(${scale})`;

export class Piece {
  place = "start";
  slot = 0;
  /** Set while a finger has carried it, so that it does not walk the same way again. */
  carried = false;
  /** @type {Point} */
  point = { x: 0, y: 0 };

  /** @param {string} colour */
  constructor(colour) {
    this.colour = colour;
    this.body = svg("g", { class: "pawn-body" }, pawnShape(colour));
    this.element = svg("g", { class: "pawn" }, pawnShadow(), this.body);
  }

  get name() {
    return `${this.colour}:${this.place}`;
  }

  /** @param {Point} point */
  put(point) {
    this.point = point;
    this.element.style.transform = `${movedTo(point)} translateX(var(--sidestep, 0px))`;
  }

  raise() {
    this.element.parentNode?.append(this.element);
  }
}

export class Pawns {
  /** @type {Piece[]} */
  pieces = [];
  /** @type {Record<Token, Piece | null>} */
  holders = { fire: null, ice: null };
  #standing = svg("g");
  #resting = svg("g");
  #tokens = { fire: svg("g", {}, tokenShape("fire")), ice: svg("g", {}, tokenShape("ice")) };
  element = svg("g", {}, this.#resting, this.#standing);

  /** @param {Geometry} geometry @param {boolean} tokens whether Fire and Ice are in the game */
  constructor(geometry, tokens) {
    this.geometry = geometry;
    this.#resting.classList.toggle("absent", !tokens);
  }

  /** The pawn of this name; in a Start, the one that leaves next. @param {string | null | undefined} name */
  find(name) {
    const there = this.pieces.filter((piece) => piece.name === name);
    return there.find((piece) => piece.carried) ?? last(there.sort((a, b) => a.slot - b.slot));
  }

  /** Stands a piece on a place at once. @param {Piece} piece @param {string} place */
  stand(piece, place) {
    if (isYard(place) && piece.place !== place) piece.slot = this.#freeSlot(piece, place);
    piece.place = place;
    piece.carried = false;
    piece.put(this.geometry.point(piece.colour, place, piece.slot));
    piece.element.dataset.pawn = piece.name;
  }

  /** @param {Piece} piece @param {string} place */
  #freeSlot(piece, place) {
    const others = this.pieces.filter((other) => other.colour === piece.colour && other.place === place);
    return [0, 1, 2, 3].find((slot) => others.every((other) => other.slot !== slot)) ?? 0;
  }

  /** @param {Token} token @param {Piece | null} piece null for the middle of the board */
  give(token, piece) {
    if (token === "ice") {
      this.holders.ice?.element.classList.remove("frozen");
      piece?.element.classList.add("frozen");
    }
    this.holders[token] = piece;
    this.#tokens[token].setAttribute("transform", piece ? at(WORN_AT[token], 0.72) : at(TOKEN_RESTS[token]));
    (piece?.body ?? this.#resting).append(this.#tokens[token]);
  }

  /** Where a token is now. @param {Token} token */
  tokenPoint(token) {
    const holder = this.holders[token]?.point;
    return holder ? { x: holder.x + WORN_AT[token].x, y: holder.y + WORN_AT[token].y } : TOKEN_RESTS[token];
  }

  /** Sets every piece out, leaving alone those that are already right. @param {Layout} layout */
  show(layout) {
    const wanted = Object.entries(layout.pawns).flatMap(([colour, places = []]) =>
      places.map((place) => `${colour}:${place}`),
    );
    this.pieces = this.pieces.filter((piece) => {
      const index = wanted.indexOf(piece.name);
      if (index >= 0) wanted.splice(index, 1);
      else piece.element.remove();
      return index >= 0;
    });
    for (const piece of this.pieces) this.stand(piece, piece.place);
    for (const { colour, place } of wanted.map(splitPawn)) {
      const piece = new Piece(colour);
      piece.place = "";
      this.stand(piece, place);
      this.pieces.push(piece);
    }
    for (const token of TOKENS) this.give(token, this.find(layout[token]) ?? null);
    this.stack();
  }

  /** Nearer pawns hide farther ones, so those in a file stand a little to each side to keep their symbols in sight. */
  stack() {
    for (const { point, element } of this.pieces) {
      const inFile = this.pieces.some(
        (other) => other.point.x === point.x && Math.abs(other.point.y - point.y) === SQUARE,
      );
      const side = Math.floor(point.y / SQUARE) % 2 ? 1 : -1;
      element.style.setProperty("--sidestep", `${inFile ? side * SIDESTEP : 0}px`);
    }
    const order = [...this.pieces].sort((a, b) => a.point.y - b.point.y).map((piece) => piece.element);
    if (order.some((element, index) => this.#standing.children[index] !== element)) {
      this.#standing.replaceChildren(...order);
    }
  }
}
