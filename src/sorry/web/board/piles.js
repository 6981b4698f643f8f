// The draw pile and the discard pile, in the middle of the board.

import { wantsStillness } from "../storage/settings.js";
import { fill, svg } from "../ui/dom.js";
import { backShape, faceShape } from "./cards/card.js";
import { CARD, PILES } from "./geometry.js";
import { movedTo } from "./pawns.js";
import { at } from "./symbols.js";

/** @import { Box } from "../hosts/wire.js" */
/** @import { Motion } from "./motion.js" */

const FLIP = 300;

/** Centres a card on the origin, at its size on the board. @param {SVGElement} shape */
const centred = (shape) => svg("g", { transform: `scale(${CARD.width / 100}) translate(-50 -70)` }, shape);

/** @param {string} className */
export function cardOutline(className, grow = 0, drop = 0) {
  const [width, height] = [CARD.width + 2 * grow, CARD.height + 2 * grow];
  return svg("rect", { class: className, x: -width / 2, y: drop - height / 2, width, height, rx: 12 + grow });
}

export class Piles {
  #depth = svg("g");
  #top = centred(backShape());
  #count = svg("text", { y: CARD.height / 2 - 24 });
  #discard = svg("g", { class: "discard-pile" });
  /** @type {string | null} */
  #card = null;
  element = svg(
    "g",
    { class: "piles absent" },
    svg("g", { transform: at(PILES.discard) }, cardOutline("pile-space", -2), this.#discard),
    svg(
      "g",
      { class: "draw-pile", transform: at(PILES.draw) },
      cardOutline("pile-space", -2),
      this.#depth,
      this.#top,
      this.#count,
    ),
  );

  /** @param {Box} box @param {Motion} motion */
  constructor(box, motion) {
    this.box = box;
    this.motion = motion;
  }

  /** @param {number | null} count cards left to draw, if known @param {string | null} card the one lying face up */
  show(count, card) {
    this.element.classList.remove("absent");
    this.#top.classList.toggle("absent", count === 0);
    this.#count.textContent = count ? String(count) : "";
    const edges = Math.ceil((count ?? 30) / 15);
    fill(
      this.#depth,
      Array.from({ length: edges }, (_, edge) => cardOutline("card-stock", -0.5, 2.6 * (edges - edge))),
    );
    if (card !== this.#card) fill(this.#discard, card && centred(faceShape(card, this.box)));
    this.#card = card;
  }

  /** Turns a card over onto the discards. @param {string} card @param {boolean} fromPile else from a hand */
  async turnOver(card, fromPile) {
    if (!this.motion.tempo || wantsStillness()) return;
    const moving = svg("g", { class: "flying-card" });
    this.motion.element.append(moving);
    const from = fromPile ? PILES.draw : { x: PILES.discard.x, y: PILES.discard.y + 150 };
    const midway = { x: (from.x + PILES.discard.x) / 2, y: PILES.discard.y - 22 };
    /** @param {{x: number, y: number}} point @param {string} scale @param {number} degrees */
    const held = (point, scale, degrees) => ({ transform: `${movedTo(point, scale)} skewY(${degrees}deg)` });
    fill(moving, centred(backShape()));
    await this.motion.animate(
      moving,
      [held(from, "1, 1", 0), held(midway, "0, 1.25", 16)],
      0.4 * FLIP,
      "ease-in",
    );
    fill(moving, centred(faceShape(card, this.box)));
    const raised = held({ x: PILES.discard.x - 8, y: PILES.discard.y - 12 }, "1.16, 1.16", -3);
    const landing = [held(midway, "0, 1.25", -16), raised, held(PILES.discard, "1, 1", 0)];
    await this.motion.animate(moving, landing, 0.6 * FLIP, "ease-out");
    moving.remove();
  }
}
