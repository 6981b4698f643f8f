// What makes a moment of a move: the count of its squares, a slide's streak, a bump's "Sorry!", stars for Home.
// Nothing waits for these. For a player who wants no motion they appear, keep still, and go.

import { wantsStillness } from "../storage/settings.js";
import { fill, svg } from "../ui/dom.js";
import { CENTRE, distance } from "./geometry.js";
import { lettering } from "./lettering.js";
import { burstShape } from "./pieces.js";
import { inwardOf } from "./spots.js";
import { at, symbolShape } from "./symbols.js";

/** @import { Point } from "./geometry.js" */

/** Constant acceleration. */
export const GATHERING_SPEED = "cubic-bezier(0.33, 0, 0.67, 0.33)";
const STILL_MS = 1200;
const STARS = 10;

/** A keyframe. @param {number} lift @param {number} size @param {number} [degrees] */
export const pose = (lift, size, degrees = 0, height = size) => ({
  transform: `translateY(${-lift}px) rotate(${degrees}deg) scale(${size}, ${height})`,
});

/** Springs out, stays, and fades. @param {number} springing its share of the time */
const pop = (springing, degrees = 0) => [
  { ...pose(0, 0.2, 3 * degrees), opacity: 0, easing: "ease-out" },
  { ...pose(0, 1.15, -degrees / 2), opacity: 1, offset: springing },
  { ...pose(0, 1, degrees), opacity: 1, offset: 1.8 * springing },
  { ...pose(0, 1, degrees), opacity: 1, offset: 0.8 },
  { ...pose(0, 0.85, degrees), opacity: 0 },
];

export class Flourishes {
  /** It lies beneath the pawns, so that it hides none. */
  element = svg("g", { class: "flourishes" });

  /** @param {() => number} tempo */
  constructor(tempo) {
    this.tempo = tempo;
  }

  clear() {
    fill(this.element);
  }

  /** @param {SVGElement} shape @param {string} transform @param {Keyframe[]} frames @param {number} duration */
  #add(shape, transform, frames, duration) {
    if (!this.tempo() || document.hidden) return;
    const placed = this.element.appendChild(svg("g", { transform }, shape));
    const still = wantsStillness();
    const time = (still ? STILL_MS : duration) * this.tempo();
    if (!still) shape.animate(frames, { duration: time, fill: "forwards" });
    setTimeout(() => placed.remove(), time);
  }

  /** @param {Point} square @param {number} count @param {string} colour @param {boolean} final */
  count(square, count, colour, final) {
    if (wantsStillness() && !final) return;
    const figure = svg(
      "g",
      { class: "count", "data-colour": colour },
      lettering(String(count), final ? 34 : 20),
    );
    const point = inwardOf(inwardOf(square, final ? 56 : 44), square.y > 600 ? 10 : 0);
    this.#add(figure, at(point), pop(0.12), final ? 800 : 380);
  }

  /** @param {Point} from @param {Point} to @param {number} duration of the slide */
  streak(from, to, duration) {
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const length = distance(from, to);
    const d = `M0 0L${length} -9V9ZM30-15L${length} -19v5ZM30 15L${length} 19v-5Z`;
    const frames = [
      { transform: "scaleX(0)", opacity: 1, easing: GATHERING_SPEED },
      { transform: "scaleX(1)", opacity: 1, offset: 0.55 },
      { transform: "scaleX(1)", opacity: 0 },
    ];
    this.#add(svg("path", { class: "streak", d }), `${at(from)} rotate(${angle})`, frames, duration / 0.55);
  }

  /** @param {Point} square where a pawn was hit */
  bump(square) {
    this.#add(svg("g", {}, burstShape(44)), at(square), pop(0.15, 12), 420);
    if (this.element.querySelector(".shout")) return;
    const shout = svg(
      "g",
      { class: "shout" },
      svg("g", { transform: "scale(1.45 0.95)" }, burstShape(150, 14, 0.8), burstShape(128, 14, 0.82)),
      lettering("Sorry!", 68),
    );
    this.#add(shout, at(CENTRE), pop(0.11, -7), 950);
  }

  /** @param {Point} home @param {string} colour */
  home(home, colour) {
    this.#add(svg("circle", { class: "halo", r: 62 }), at(home), pop(0.15), 900);
    for (let star = 0; star < STARS; star++) {
      const reach = star % 2 ? 78 : 96;
      const shape = symbolShape(
        star % 2 ? colour : "yellow",
        { x: 0, y: -reach },
        star % 2 ? 13 : 19,
        "spark",
      );
      const spark = svg("g", { "data-colour": star % 2 ? colour : "yellow" }, shape);
      const frames = [
        { ...pose(0, 0.3, -30), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
        { ...pose(0, 1), opacity: 1, offset: 0.7 },
        { ...pose(0, 1.1, 6), opacity: 0 },
      ];
      this.#add(spark, `${at(home)} rotate(${(360 * star) / STARS})`, frames, 1000);
    }
  }
}
