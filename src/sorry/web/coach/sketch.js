// A position being set out by hand. It may be impossible: only the host can say, and it reads and writes the text.

import { isYard, splitPawn } from "../board/geometry.js";
import { request } from "../hosts/api.js";
import { getRules } from "../hosts/cached.js";
import { COLOURS } from "../i18n/words.js";

/** @import { Card, Colour, Pawn, Place } from "../hosts/types.js" */
/** @import { RulesInfo, Sketch as Parts } from "../hosts/wire.js" */
/** @typedef {"fire" | "ice"} Token */

/** @type {Token[]} */
export const TOKENS = ["fire", "ice"];

export class Sketch {
  /** @param {Omit<Parts, "position">} parts @param {string} seen @param {Pick<RulesInfo, "options" | "box">} info its rules */
  constructor({ rules, pawns, turn, fire, ice, jumped, cards, hand_size }, seen, { options, box }) {
    this.rules = rules;
    this.jumped = jumped;
    this.options = options;
    this.box = box;
    /** @type {Record<Colour, Place[]>} */
    this.pawns = pawns;
    this.fire = fire;
    this.ice = ice;
    /** @type {Colour} */
    this.turn = turn;
    /** The card drawn, or the hand. @type {Card[]} */
    this.cards = cards;
    this.hand_size = hand_size;
    this.seen = seen;
  }

  /** @param {string} position @param {string} seen */
  static async read(position, seen) {
    const parts = await request("POST sketches/read", { body: { position } });
    return new Sketch(parts, seen, await getRules(parts.rules));
  }

  /** Gives its text, and takes off any token that the host says cannot be where it is. */
  async write() {
    const { options, box, seen, hand_size, ...body } = this.copy();
    const asked = JSON.stringify(this);
    const { position, fire, ice } = await request("POST sketches/write", { body });
    if (asked === JSON.stringify(this)) Object.assign(this, { fire, ice });
    return position;
  }

  copy() {
    return new Sketch(JSON.parse(JSON.stringify(this)), this.seen, this);
  }

  get colours() {
    return COLOURS.filter((colour) => this.pawns[colour]);
  }

  /** @returns {Pawn[]} */
  get everyPawn() {
    return this.colours.flatMap((colour) => (this.pawns[colour] ?? []).map((place) => `${colour}:${place}`));
  }

  /** The pawn, of any colour, that fills the place which this colour calls so. @param {string} colour @param {Place} place */
  occupant(colour, place) {
    const shared = /^\d/.test(place);
    const isThere = (/** @type {Pawn} */ pawn) =>
      shared ? pawn.endsWith(`:${place}`) : pawn === `${colour}:${place}`;
    return isYard(place) ? undefined : this.everyPawn.find(isThere);
  }

  /** A token is carried along with its pawn. @param {Pawn} pawn @param {Place} to */
  move(pawn, to, index = -1) {
    const { colour, place } = splitPawn(pawn);
    const places = this.pawns[/** @type {Colour} */ (colour)] ?? [];
    places[index < 0 ? places.indexOf(place) : index] = to;
    for (const token of TOKENS) {
      if (this[token] === pawn) this[token] = `${colour}:${to}`;
    }
  }

  /** @param {Colour} colour */
  setTurn(colour) {
    this.turn = colour;
    this.jumped = false;
  }

  /** Picks the card drawn or puts it back; with hands, adds it, and the oldest makes room. @param {Card} card */
  pickCard(card) {
    if (this.options.points) this.cards = [...this.cards, card].slice(-this.hand_size);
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
  }
}
