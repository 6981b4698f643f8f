// Acts out the steps of a move: hops, slides, swaps, bumps and flying tokens.

import { wantsStillness } from "../storage/settings.js";
import { svg } from "../ui/dom.js";
import { Flourishes, GATHERING_SPEED, pose } from "./flourishes.js";
import { distance } from "./geometry.js";
import { movedTo } from "./pawns.js";
import { tokenShape } from "./pieces.js";

/** @import { Step } from "../hosts/wire.js" */
/** @import { Pawns, Piece, Token } from "./pawns.js" */
/** @typedef {(cue: string, count?: number) => void} OnCue */

// Milliseconds at normal speed.
const HOP = 150;
/** A long move takes quicker hops, to be over in about this time. */
const WALK = 700;
const QUICKEST_HOP = 75;
const SLIDE = 400;
const FLIGHT = 460;
const KNOCKED_FLYING = 700;

/** A leap that stretches as it rises and squashes as it lands. @param {number} height @param {number} spin */
const arc = (height, spin) => [
  { ...pose(0, 1.08, 0, 0.9), easing: "ease-out" },
  { ...pose(height, 0.95 + height / 110, spin * 0.55, 1.06 + height / 110), easing: "ease-in" },
  pose(0, 1.1, spin, 0.88),
];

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
  flourishes = new Flourishes(() => this.tempo);

  /** @param {Pawns} pawns */
  constructor(pawns) {
    this.pawns = pawns;
  }

  /** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
  async animate(element, frames, duration, easing = "linear") {
    if (!this.tempo || document.hidden || wantsStillness()) return;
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

  /** @param {string} colour @param {number} tempo */
  dismiss(colour, tempo) {
    this.tempo = tempo;
    const bow = [pose(0, 1), pose(0, 1, 24), pose(0, 1, 24), pose(0, 1), pose(16, 1.1), pose(0, 0)];
    const leaving = this.pawns.pieces.filter((piece) => piece.colour === colour);
    const leave = async (/** @type {Piece} */ { body, element }) => {
      await this.animate(body, bow, 2 * FLIGHT, "ease-in");
      element.classList.add("absent");
    };
    return Promise.all(leaving.map(leave));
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
    if (piece.carried) await this.#travel(piece, step.to, HOP, []);
    else if (step.kind === "sorry" || step.kind === "escort") await this.#fly(piece, step.to);
    else await this.#walk(piece, step);
    await this.#land(piece, step, victims);
  }

  /** @param {Piece} piece @param {Step} step */
  async #walk(piece, { kind, path }) {
    const hop = Math.max(QUICKEST_HOP, Math.min(HOP, WALK / path.length));
    for (const [index, place] of path.entries()) {
      const far = place === "home" || piece.place === "start";
      await this.#travel(piece, place, far ? 2 * HOP : hop, arc(far ? 28 : 14, 0));
      this.onCue(kind === "back" ? "back" : "hop", index);
      if (kind !== "start")
        this.flourishes.count(piece.point, index + 1, piece.colour, index + 1 === path.length);
    }
  }

  /** Both pawns travel, and only then does each slide. @param {Step} mine @param {Step} theirs */
  async #swap(mine, theirs) {
    const [first, second] = [this.pawns.find(mine.pawn), this.pawns.find(theirs.pawn)];
    if (!first || !second || !mine.to || !theirs.to) return;
    second.raise();
    first.raise();
    await Promise.all([this.#fly(first, mine.to), this.#travel(second, theirs.to, FLIGHT, arc(14, 0))]);
    await this.#land(first, mine, this.#victims(mine, first));
    if (second.place === theirs.to) await this.#land(second, theirs, this.#victims(theirs, second));
  }

  /** @param {Step} step @param {Piece} mover */
  #victims(step, mover) {
    return this.pawns.pieces.filter((piece) => piece !== mover && step.bumped.includes(piece.name));
  }

  /** Bumps each victim as the piece reaches it. @param {Piece} piece @param {Step} step @param {Piece[]} victims */
  async #land(piece, step, victims) {
    const hit = victims.filter(({ place }) => place === step.to);
    const flights = hit.map((victim) => this.#bump(victim));
    if (step.slide.length > 0) {
      const swept = victims.filter((victim) => !hit.includes(victim));
      flights.push(this.#slide(piece, step.slide[step.slide.length - 1], swept));
    }
    if (piece.place === "home") {
      this.onCue("home");
      this.flourishes.home(this.pawns.geometry.point(piece.colour, "home"), piece.colour);
      const family = this.pawns.pieces.filter(({ name }) => name === piece.name);
      const cheer = (/** @type {Piece} */ each) => (each === piece ? arc(34, 360) : arc(16, 0));
      flights.push(...family.map((each) => this.animate(each.body, cheer(each), FLIGHT)));
    }
    await Promise.all(flights);
  }

  /** @param {Piece} piece @param {string} end @param {Piece[]} victims */
  async #slide(piece, end, victims) {
    const [from, to] = [piece.point, this.pawns.geometry.point(piece.colour, end)];
    const lean = -Math.sign(to.x - from.x) * 20;
    this.onCue("slide");
    this.flourishes.streak(from, to, SLIDE);
    const knocks = victims.map(async (victim) => {
      // Distance grows with the square of the time.
      await this.animate(
        this.element,
        [],
        SLIDE * Math.sqrt(distance(from, victim.point) / distance(from, to)) - 30,
      );
      await this.#bump(victim);
    });
    await this.#travel(piece, end, SLIDE, [pose(0, 1), pose(0, 1, lean), pose(0, 1, lean)], GATHERING_SPEED);
    const stop = [pose(0, 1, lean), pose(5, 1, -lean, 0.92), pose(0, 1)];
    await Promise.all([this.animate(piece.body, stop, HOP, "ease-out"), ...knocks]);
  }

  /** @param {Piece} piece @param {string} place @param {number} duration @param {Keyframe[]} poses */
  async #travel(piece, place, duration, poses, easing = "ease-in-out") {
    if (this.#cancelled) return;
    const from = piece.point;
    this.pawns.stand(piece, place);
    const across = [{ transform: movedTo(from) }, { transform: movedTo(piece.point) }];
    await Promise.all([
      this.animate(piece.element, across, duration, easing),
      this.animate(piece.body, poses, duration),
    ]);
  }

  /** @param {Piece} piece @param {string} place */
  #fly(piece, place) {
    this.onCue("fly");
    const far = distance(piece.point, this.pawns.geometry.point(piece.colour, place));
    return this.#travel(piece, place, FLIGHT, arc(Math.min(60, 20 + far / 8), 0));
  }

  /** @param {Piece} victim */
  async #bump(victim) {
    this.onCue("bump");
    victim.raise();
    this.flourishes.bump(victim.point);
    await this.#travel(victim, "start", KNOCKED_FLYING, arc(90, 720), "cubic-bezier(0.2, 0.5, 0.5, 1)");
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
