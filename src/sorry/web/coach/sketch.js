// A position being set out by hand. It may be impossible: only the server can say.

import { CARDS } from "../board/cards/meaning.js";
import { isYard, splitPawn } from "../board/geometry.js";
import { COLOURS } from "../i18n/words.js";

/** @import { Card, Colour, Pawn, Place } from "../hosts/types.js" */
/** @import { Options, RulesInfo } from "../hosts/wire.js" */
/** @typedef {"fire" | "ice"} Token */

export const HAND_SIZE = 5;
/** @type {Token[]} */
export const TOKENS = ["fire", "ice"];

export class Sketch {
  /** From our own text of a position, possible or not. @param {string} text @param {string} seen @param {RulesInfo} info its rules */
  constructor(text, seen, { rules, options, box }) {
    const words = Object.fromEntries(text.split(" ").map((word) => word.split("=")));
    this.rules = rules;
    this.jumped = Boolean(words.jumped);
    /** @type {Options} */
    this.options = options;
    this.box = box;
    /** @type {Record<Colour, Place[]>} */
    this.pawns = Object.fromEntries(
      COLOURS.flatMap((colour) => (words[colour] ? [[colour, words[colour].split(",")]] : [])),
    );
    /** @type {Pawn | null} */
    this.fire = words.fire ?? null;
    /** @type {Pawn | null} */
    this.ice = words.ice ?? null;
    /** @type {Colour} */
    this.turn = words.turn ?? words.winner?.split(",")[0];
    /** The card drawn, or the hand. @type {Card[]} */
    this.cards = (words.card ?? words.hand)?.split(",") ?? [];
    this.seen = seen;
  }

  /** Whether it can at least be drawn. */
  get isDrawable() {
    const isPlace = (/** @type {Pawn} */ pawn) => /:(start|home|s[1-5]|[1-5]?\d)$/.test(pawn);
    const tokensFit = TOKENS.every((token) => !this[token] || this.everyPawn.includes(this[token]));
    const pawnsFit = Object.values(this.pawns).every(({ length }) => length === this.options.pawns);
    return (
      this.colours.includes(this.turn) &&
      this.everyPawn.every(isPlace) &&
      tokensFit &&
      pawnsFit &&
      this.cards.every((card) => CARDS.includes(card))
    );
  }

  /** @returns {Sketch} */
  copy() {
    return Object.assign(Object.create(Sketch.prototype), JSON.parse(JSON.stringify(this)));
  }

  get colours() {
    return COLOURS.filter((colour) => this.pawns[colour]);
  }

  /** @returns {Pawn[]} */
  get everyPawn() {
    return this.colours.flatMap((colour) => (this.pawns[colour] ?? []).map((place) => `${colour}:${place}`));
  }

  get text() {
    const { points } = this.options;
    const words = {
      rules: this.rules,
      ...Object.fromEntries(this.colours.map((colour) => [colour, this.pawns[colour]?.join(",")])),
      fire: this.fire,
      ice: this.ice,
      turn: this.turn,
      jumped: this.jumped && this.fire && "yes",
      card: !points && this.cards[0],
      hand: points && this.cards.length === HAND_SIZE && this.cards.join(","),
    };
    return Object.entries(words)
      .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
      .join(" ");
  }

  /** The pawn, of any colour, that fills the place which this colour calls so. @param {string} colour @param {Place} place */
  occupant(colour, place) {
    const shared = /^\d/.test(place);
    const isThere = (/** @type {Pawn} */ pawn) =>
      shared ? pawn.endsWith(`:${place}`) : pawn === `${colour}:${place}`;
    return isYard(place) ? undefined : this.everyPawn.find(isThere);
  }

  /** A token goes with its pawn, but not into Start or Home. @param {Pawn} pawn @param {Place} to */
  move(pawn, to, index = -1) {
    const { colour, place } = splitPawn(pawn);
    const places = this.pawns[/** @type {Colour} */ (colour)] ?? [];
    places[index < 0 ? places.indexOf(place) : index] = to;
    for (const token of TOKENS) {
      if (this[token] === pawn) this[token] = isYard(to) ? null : `${colour}:${to}`;
    }
  }

  /** @param {Colour} colour */
  setTurn(colour) {
    this.turn = colour;
    this.jumped = false;
  }

  /** Picks the card drawn or puts it back; with hands, adds it, and the oldest makes room. @param {Card} card */
  pickCard(card) {
    if (this.options.points) this.cards = [...this.cards, card].slice(-HAND_SIZE);
    else this.cards = this.cards[0] === card ? [] : [card];
  }

  clear() {
    for (const colour of this.colours) this.pawns[colour]?.fill("start");
    this.fire = this.ice = null;
  }

  /** Changes the rules and the colours, keeping what still fits. @param {Pick<RulesInfo, "rules" | "options" | "box">} info @param {Colour[]} colours */
  reseat({ rules, options, box }, colours) {
    if (options.points !== this.options.points) this.cards = [];
    this.rules = rules;
    this.box = box;
    this.options = options;
    /** @param {Place[]} places */
    const fitted = (places = []) =>
      [...Array(options.pawns).fill("start"), ...places.filter((place) => place !== "start")].slice(
        -options.pawns,
      );
    this.pawns = Object.fromEntries(colours.map((colour) => [colour, fitted(this.pawns[colour])]));
    if (!colours.includes(this.turn)) this.setTurn(colours[0]);
    for (const token of TOKENS) {
      if (!options.tokens || !this.everyPawn.includes(this[token] ?? "")) this[token] = null;
    }
  }
}
