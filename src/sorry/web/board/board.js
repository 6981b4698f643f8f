// The board widget. It knows no rules: it draws what it is given, and offers what its host says is legal.

import { t } from "../i18n/language.js";
import { motionTempo } from "../storage/settings.js";
import { fill, h, loadStyle, svg } from "../ui/dom.js";
import { pose } from "./flourishes.js";
import { FRAME, Geometry, SIZE, splitPawn } from "./geometry.js";
import { badges, routes, together, trail } from "./marks.js";
import { Motion } from "./motion.js";
import { Pawns } from "./pawns.js";
import { Piles } from "./piles.js";
import { Pointer } from "./pointer.js";
import { scenery } from "./scenery.js";
import { pawnSpot, Spots } from "./spots.js";
import { figure, light, lightSpot, pointingHand } from "./targets.js";

/** @import { Box, Step } from "../hosts/wire.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Drawing } from "./marks.js" */
/** @import { OnCue } from "./motion.js" */
/** @import { Layout } from "./pawns.js" */
/** @import { Offer } from "./pointer.js" */
/** @import { Spot } from "./spots.js" */
/** @import { Target } from "./targets.js" */

for (const name of ["scenery.css", "marks.css"]) loadStyle(new URL(name, import.meta.url));

/** @param {Target} target */
const isAsked = ({ selected, quiet }) => !selected && !quiet;

export class BoardView {
  #geometry;
  #pawns;
  #motion;
  #piles;
  #pointer;
  #under = svg("g");
  #lights = svg("g");
  #over = svg("g");
  /** @type {Map<string, {groups: SVGElement[], covers: Spot[]}>} */
  #layers = new Map();

  /**
   * @param {object} setup
   * @param {Box} setup.box what is printed on the cards and the slides
   * @param {string} [setup.facing] the colour whose side is at the bottom
   * @param {number[]} [setup.crop] for a diagram: left, top, width and height, in squares
   * @param {string} [setup.label] what the picture shows, for screen readers
   * @param {boolean} [setup.numbered] whether the squares show their numbers, as they do under the class "numbered"
   */
  constructor({ box, facing = "red", crop, label = t("board"), numbered = Boolean(crop) }) {
    this.#geometry = new Geometry(facing);
    this.#pawns = new Pawns(this.#geometry, box.tokens);
    this.#motion = new Motion(this.#pawns);
    this.#piles = new Piles(box, this.#motion);
    const shown = crop?.map((squares) => squares * 40) ?? [
      -FRAME,
      -FRAME,
      SIZE + 2 * FRAME,
      SIZE + 2 * FRAME,
    ];
    const frame = { viewBox: shown.join(" "), "aria-hidden": true };
    const { flourishes } = this.#motion;
    const parts = [
      this.#piles.element,
      this.#under,
      this.#lights,
      this.#over,
      flourishes.element,
      this.#pawns.element,
    ];
    // Two pictures, one over the other, so that a moving pawn does not repaint the scenery.
    const live = svg("svg", { class: "board-live", ...frame }, parts, this.#motion.element);
    this.element = h(
      "div",
      { class: crop ? "board cropped" : "board", role: "img", "aria-label": label },
      svg("svg", { class: "board-scenery", ...frame }, scenery(this.#geometry, box)),
      live,
    );
    this.element.classList.toggle("numbered", numbered);
    this.#pointer = new Pointer(live, this.#pawns);
  }

  /** Sets out the pawns and tokens, and lights the side whose turn it is. @param {Layout & {turn?: string | null}} board */
  show(board) {
    this.#motion.cancel();
    this.#pawns.show(board);
    for (const side of this.element.querySelectorAll(".side")) {
      const colour = side.getAttribute("data-colour") ?? "";
      side.classList.toggle("its-turn", colour === board.turn);
      side.classList.toggle("vacant", !board.pawns[colour]);
    }
    this.element.querySelector(".middle")?.setAttribute("data-colour", board.turn ?? "");
  }

  /** The piles appear once this is called. @param {number | null} count @param {string | null} card lying face up */
  showPiles(count, card) {
    this.#piles.show(count, card);
  }

  /**
   * Acts steps out, from the pawns as they stand. Follow it with `show`.
   * @param {Step[]} steps @param {number} [tempo] 1 is normal, 2 is slow and 0 is at once @param {OnCue} [onCue]
   */
  play(steps, tempo = 1, onCue = () => {}) {
    return this.#motion.play(steps, tempo, onCue);
  }

  /** Flips a card onto the discards. Follow it with `showPiles`. @param {string} card */
  turnOver(card, tempo = 1, fromPile = true) {
    this.#motion.tempo = tempo;
    return this.#piles.turnOver(card, fromPile);
  }

  /** A colour's pawns take a bow and leave. Follow it with `show`. @param {string} colour */
  dismiss(colour, tempo = 1) {
    return this.#motion.dismiss(colour, tempo);
  }

  /** Finishes at once whatever is moving. */
  hurry() {
    this.#motion.hurry();
  }

  /** Takes away what the last move left to fade, such as its "Sorry!". */
  calm() {
    this.#motion.flourishes.clear();
  }

  /**
   * Draws the routes of steps on a named layer, in place of what it held. The name is also its CSS class.
   * @param {string} layer "trail" is faint; any other is bold @param {Step[]} steps
   * @param {string[]} [friends] colours whose bumped pawns get a warning sign
   */
  drawRoutes(layer, steps, friends = []) {
    this.#draw(layer, (spots) =>
      layer === "trail" ? trail(this.#geometry, steps) : routes(this.#geometry, spots, steps, friends),
    );
  }

  /**
   * Puts short labels beside pawns, on a named layer.
   * @param {string} layer @param {{pawn: string, text: string, className?: string}[]} labels
   */
  drawBadges(layer, labels) {
    this.#draw(layer, (spots) => badges(this.#geometry, spots, labels));
  }

  get #pawnSpots() {
    return this.#pawns.pieces.map(({ point }) => pawnSpot(point));
  }

  /** A layer's marks keep clear of the pawns, the lights and the other layers. @param {string} layer @param {(spots: Spots) => Drawing} draw */
  #draw(layer, draw) {
    const groups =
      this.#layers.get(layer)?.groups ??
      [this.#under, this.#over].map((parent) => parent.appendChild(svg("g", { class: `layer-${layer}` })));
    // An offer's figures come first, and the hand comes last.
    const others = [...this.#layers].flatMap(([name, { covers }]) =>
      name === layer || name === "hand" || layer === "offer" ? [] : covers,
    );
    const lights = this.#pointer.offer.targets.map((target) => lightSpot(this.#geometry, target));
    const spots = new Spots([...this.#pawnSpots, ...lights, ...others]);
    const { under, over } = draw(spots);
    this.#layers.set(layer, { groups, covers: spots.claimed });
    fill(groups[0], under);
    fill(groups[1], over);
  }

  /** Lights what can be picked, and reports taps and drags until the next offer. @param {Offer} offer */
  offer(offer) {
    this.#pointer.offer = offer;
    this.element.classList.add("interactive");
    fill(
      this.#lights,
      offer.targets.map((target) => light(this.#geometry, target)),
    );
    const asked = offer.targets.filter(isAsked);
    const labelled = asked.filter(({ label }) => label);
    this.#draw("offer", (spots) =>
      together(labelled.map((target) => figure(this.#geometry, spots, target, this.#pawnSpots))),
    );
    this.point(null);
    for (const piece of this.#pawns.pieces) {
      const target = offer.targets.find(({ kind, where }) => kind === "pawn" && where === piece.name);
      const next = target !== undefined && this.#pawns.find(piece.name) === piece;
      piece.element.classList.toggle("eager", next && asked.includes(target));
      piece.element.classList.toggle("selected", next && Boolean(target.selected));
    }
  }

  /**
   * Singles out one offered target, as under the mouse or the keyboard's cursor.
   * @param {string | null} key
   * @param {boolean} [withHand] a hand points at it, where there is no mouse pointer to do so
   */
  point(key, withHand = false) {
    const { targets, beckon } = this.#pointer.offer;
    const meant = targets.find((target) => (withHand ? target.key === key : beckon && isAsked(target)));
    this.#draw("hand", (spots) => ({
      under: [],
      over: meant ? [pointingHand(this.#geometry, spots, meant)] : [],
    }));
    for (const target of this.#lights.children) {
      target.classList.toggle("pointed", target.getAttribute("data-target") === key);
    }
  }

  /** The pawns on a place shake their heads. @param {string} pawn */
  refuse(pawn) {
    if (!motionTempo()) return;
    const turns = [0, -12, 10, -7, 0].map((turn) => pose(0, 1, turn));
    for (const { name, body } of this.#pawns.pieces) if (name === pawn) body.animate(turns, 380);
  }

  /** Where a pawn stands, as fractions of the whole board's width and height. @param {string} pawn */
  locate(pawn) {
    const { colour, place } = splitPawn(pawn);
    const { x, y } = this.#geometry.point(colour, place);
    return { x: (x + FRAME) / (SIZE + 2 * FRAME), y: (y + FRAME) / (SIZE + 2 * FRAME) };
  }
}
