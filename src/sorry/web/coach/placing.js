// Setting pawns and tokens out on the board, by tapping or dragging.

import { BoardView } from "../board/board.js";
import { PLACES, splitPawn, TRACK } from "../board/geometry.js";
import { tokenShape } from "../board/pieces.js";
import { phraseOf, t } from "../i18n/language.js";
import { sentence } from "../i18n/words.js";
import { button } from "../ui/controls.js";
import { h, refill, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { pawnName } from "./figures.js";
import { stand } from "./layout.js";
import { TOKENS } from "./sketch.js";

/** @import { Target } from "../board/targets.js" */
/** @import { Sketch, Token } from "./sketch.js" */

export class Placing {
  #sketch;
  #onChange;
  #words = h("p", { class: "small", role: "status" });
  #tools = h("div", { class: "placing-tools", "data-repeats": true });
  /** The pawn or token in the player's hand. */
  #held = "";
  /** The pawn put down last, which the arrows nudge: a square on a phone is easily missed. */
  #placed = "";

  /** @param {Sketch} sketch @param {() => void} onChange */
  constructor(sketch, onChange) {
    this.#sketch = sketch;
    this.#onChange = onChange;
    this.board = new BoardView({ facing: sketch.colours[0], box: sketch.box, numbered: true });
    this.bar = h("div", { class: "placing-bar" }, this.#words, this.#tools);
    this.element = stand(this.board.element, this.bar);
  }

  draw() {
    const sketch = this.#sketch;
    if (!sketch.everyPawn.includes(this.#placed)) this.#placed = "";
    this.board.show(sketch);
    this.board.showPiles(null, sketch.options.points ? null : (sketch.cards[0] ?? null));
    this.#hold("");
  }

  get #token() {
    return TOKENS.find((token) => token === this.#held);
  }

  /** @param {string} held */
  #hold(held) {
    this.#held = held;
    const token = this.#token;
    /** @type {(where: string) => Target} */
    const pawn = (where) => ({
      key: where,
      kind: "pawn",
      where,
      draggable: !token,
      selected: where === held,
      quiet: true,
    });
    /** @type {(place: string) => Target} */
    const place = (place) => ({
      key: place,
      kind: "place",
      where: `${splitPawn(held).colour}:${place}`,
      quiet: true,
    });
    const pawns = [...new Set(this.#sketch.everyPawn)];
    const free = () => PLACES.filter((each) => each !== splitPawn(held).place);
    this.board.offer({
      targets: held && !token ? [pawn(held), ...free().map(place)] : pawns.map(pawn),
      onPick: (target, how) => this.#pick(target, how),
      onPoint: (target) => this.board.point(target?.key ?? null),
      onMiss: (missed) => (token ? this.#give(token, null) : this.#hold(missed ?? "")),
    });
    this.#words.textContent = token
      ? t("placing-token", { token: phraseOf(`token-${token}`) })
      : held
        ? t("placing-pawn", { pawn: pawnName(held) })
        : this.#placed
          ? sentence(pawnName(this.#placed))
          : t("placing-how");
    this.#drawTools();
  }

  #drawTools() {
    const nudges = [
      iconButton("back", t("placing-back"), () => this.#nudge(-1), { "data-key": "back" }),
      iconButton("next", t("placing-on"), () => this.#nudge(1), { "data-key": "next" }),
    ];
    const tokens = TOKENS.map((token) =>
      button(
        svg("svg", { viewBox: "-19 -19 38 38", "aria-hidden": true }, tokenShape(token)),
        () => this.#hold(this.#held === token ? "" : token),
        {
          class: "icon-button",
          "aria-label": t("placing-pick-token", { token: phraseOf(`token-${token}`) }),
          "aria-pressed": this.#held === token,
          "data-key": token,
        },
      ),
    );
    refill(
      this.#tools,
      /:\d/.test(this.#placed) && !this.#held && nudges,
      this.#sketch.options.tokens && tokens,
    );
  }

  /** @param {Target} target @param {string} how */
  #pick({ kind, where = "" }, how) {
    const { colour, place } = splitPawn(where);
    if (this.#token) return this.#give(this.#token, /:s?\d/.test(where) ? where : null);
    if (kind === "pawn") return this.#hold(where === this.#held ? "" : where);
    const occupant = this.#sketch.occupant(colour, place);
    if (!occupant) this.#put(this.#held, place);
    else if (how === "drag") this.#hold("");
    else this.#hold(occupant);
  }

  /** @param {Token} token @param {string | null} pawn */
  #give(token, pawn) {
    this.#sketch[token] = pawn;
    this.#onChange();
  }

  /** @param {string} pawn @param {string} place */
  #put(pawn, place) {
    this.#sketch.move(pawn, place);
    this.#placed = `${splitPawn(pawn).colour}:${place}`;
    this.#onChange();
  }

  /** To the next free square. @param {1 | -1} by */
  #nudge(by) {
    const { colour, place } = splitPawn(this.#placed);
    let square = Number(place);
    do square = (square + by + TRACK.length) % TRACK.length;
    while (this.#sketch.occupant(colour, `${square}`));
    this.#put(this.#placed, `${square}`);
  }
}
