// Acts out the steps of a move: hops, slides, swaps, bumps and flying tokens.

import { svg } from "../ui/dom.js";
import { distance, SIZE } from "./geometry.js";
import { lettering } from "./lettering.js";
import { movedTo } from "./pawns.js";
import { tokenShape } from "./pieces.js";
import { at } from "./symbols.js";

/** @import { Step } from "../hosts/wire.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Pawns, Piece, Token } from "./pawns.js" */
/** @typedef {(cue: string, count?: number) => void} OnCue */

// Milliseconds at normal speed.
const HOP = 165;
const GLIDE = 125;
const FLIGHT = 620;
const SHOUT = 1150;

/** A keyframe. @param {number} lift @param {number} size @param {number} [degrees] */
export const pose = (lift, size, degrees = 0) => ({
  transform: `translateY(${-lift}px) rotate(${degrees}deg) scale(${size})`,
});

export class Motion {
  /** How long things take: 1 is normal, and 0 is at once. */
  tempo = 1;
  /** @type {OnCue} */
  onCue = () => {};
  /** @type {Set<Animation>} */
  #running = new Set();
  /** @type {Promise<void> | null} */
  #playing = null;
  #cancelled = false;
  element = svg("g");

  /** @param {Pawns} pawns */
  constructor(pawns) {
    this.pawns = pawns;
  }

  /** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
  async animate(element, frames, duration, easing = "linear") {
    if (!this.tempo || document.hidden) return;
    const animation = element.animate(frames, { duration: duration * this.tempo, easing });
    this.#running.add(animation);
    // A timer rather than `finished`, which never comes in a tab that is hidden midway.
    await new Promise((done) => {
      animation.onfinish = done;
      setTimeout(done, duration * this.tempo + 250);
    });
    this.#running.delete(animation);
  }

  /** Jumps to the end of whatever is being acted out. */
  hurry() {
    this.tempo = 0;
    for (const animation of this.#running) animation.finish();
  }

  /** Gives up the rest of it, because the pawns are being set out afresh. */
  cancel() {
    this.#cancelled = true;
    this.hurry();
  }

  /** @param {Step[]} steps @param {number} tempo @param {OnCue} onCue */
  async play(steps, tempo, onCue) {
    while (this.#playing) await this.#playing;
    this.tempo = tempo;
    this.onCue = (cue, count) => this.#cancelled || onCue(cue, count);
    this.#cancelled = false;
    this.#playing = this.#act(steps).finally(() => {
      this.#playing = null;
    });
    await this.#playing;
  }

  /** @param {Step[]} steps */
  async #act(steps) {
    for (const [index, step] of steps.entries()) {
      if (step.kind === "fire" || step.kind === "ice") await this.#passToken(step.kind, step.pawn);
      else if (step.kind === "swap") await this.#swap(step, steps[index + 1]);
      else if (step.kind !== "swapped") await this.#move(step);
    }
    this.pawns.stack();
  }

  /** @param {Step} step */
  async #move(step) {
    const piece = this.pawns.find(step.pawn);
    if (!piece || !step.to) return;
    const victims = this.#victims(step, piece);
    piece.raise();
    if (piece.carried) await this.#travel(piece, step.to, HOP, 0);
    else if (step.kind === "sorry" || step.kind === "escort") await this.#fly(piece, step.to);
    else {
      for (const [count, place] of step.path.entries()) {
        await this.#travel(piece, place, place === "home" || piece.place === "start" ? 2 * HOP : HOP, 15);
        this.onCue(step.kind === "back" ? "back" : "hop", count);
      }
    }
    await this.#land(piece, step, victims);
  }

  /** Both pawns travel, and only then does each slide. @param {Step} mine @param {Step} theirs */
  async #swap(mine, theirs) {
    const [first, second] = [this.pawns.find(mine.pawn), this.pawns.find(theirs.pawn)];
    if (!first || !second || !mine.to || !theirs.to) return;
    second.raise();
    first.raise();
    await Promise.all([this.#fly(first, mine.to), this.#travel(second, theirs.to, FLIGHT, 20)]);
    await this.#land(first, mine, this.#victims(mine, first));
    if (second.place === theirs.to) await this.#land(second, theirs, this.#victims(theirs, second));
  }

  /** @param {Step} step @param {Piece} mover */
  #victims(step, mover) {
    return this.pawns.pieces.filter((piece) => piece !== mover && step.bumped.includes(piece.name));
  }

  /** Bumps each victim as the piece reaches it. @param {Piece} piece @param {Step} step @param {Piece[]} victims */
  async #land(piece, step, victims) {
    const knock = (/** @type {Piece[]} */ hit) => hit.map((victim) => this.#bump(victim));
    const flights = knock(victims.filter(({ place }) => place === step.to));
    if (step.slide.length) this.onCue("slide");
    for (const square of step.slide.filter((place) => place !== step.to)) {
      await this.#travel(piece, square, GLIDE, 0);
      flights.push(...knock(victims.filter(({ place }) => place === square)));
    }
    if (piece.place === "home") {
      this.onCue("home");
      const cheer = [pose(0, 1), pose(14, 1.45), pose(0, 1)];
      flights.push(this.animate(piece.body, cheer, 3 * HOP, "ease-out"));
    }
    await Promise.all(flights);
  }

  /** @param {Piece} piece @param {string} place @param {number} duration @param {number} height */
  async #travel(piece, place, duration, height, spin = 0) {
    if (this.#cancelled) return;
    const from = piece.point;
    this.pawns.stand(piece, place);
    const across = [{ transform: movedTo(from) }, { transform: movedTo(piece.point) }];
    const arc = [
      { ...pose(0, 1), easing: "ease-out" },
      { ...pose(height, 1 + height / 160, spin * 0.7), easing: "ease-in" },
      pose(0, 1, spin),
    ];
    await Promise.all([
      this.animate(piece.element, across, duration, height ? "ease-in-out" : "linear"),
      this.animate(piece.body, arc, duration),
    ]);
  }

  /** @param {Piece} piece @param {string} place */
  #fly(piece, place) {
    this.onCue("fly");
    const far = distance(piece.point, this.pawns.geometry.point(piece.colour, place));
    return this.#travel(piece, place, FLIGHT, Math.min(60, 20 + far / 8));
  }

  /** @param {Piece} victim */
  async #bump(victim) {
    this.onCue("bump");
    victim.raise();
    this.#shout(victim.point);
    await this.#travel(victim, "start", 1.3 * FLIGHT, 55, 720);
  }

  /** @param {Point} point */
  async #shout({ x, y }) {
    // Toward the middle, so that it hides neither pawn.
    const inward = (/** @type {number} */ value, /** @type {number} */ room) =>
      Math.min(SIZE - 20 - room, Math.max(20 + room, value));
    const bubble = svg(
      "g",
      { class: "shout" },
      svg("rect", { x: -84, y: -31, width: 168, height: 66, rx: 30 }),
      lettering("Sorry!", 29),
    );
    const placed = svg("g", { transform: at({ x: inward(x, 125), y: inward(y, 85) }) }, bubble);
    this.element.append(placed);
    const pop = [
      { ...pose(0, 0.2, -20), opacity: 0 },
      { ...pose(0, 1.12, -5), opacity: 1, offset: 0.14 },
      { ...pose(0, 1, -7), opacity: 1, offset: 0.85 },
      { ...pose(0, 1.1, -7), opacity: 0 },
    ];
    await this.animate(bubble, pop, SHOUT);
    placed.remove();
  }

  /** @param {Token} token @param {string | null} pawn */
  async #passToken(token, pawn) {
    if (this.#cancelled) return;
    const from = this.pawns.tokenPoint(token);
    this.pawns.give(token, this.pawns.find(pawn) ?? null);
    const flying = svg("g", {}, tokenShape(token));
    this.element.append(flying);
    this.onCue(token);
    const to = this.pawns.tokenPoint(token);
    const midway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const flight = [movedTo(from), movedTo(midway, "2"), movedTo(to, "0.72")].map((transform) => ({
      transform,
    }));
    await this.animate(flying, flight, FLIGHT, "ease-in-out");
    flying.remove();
  }
}
