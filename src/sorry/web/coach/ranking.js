// A hint's moves, the best first. Picking one shows it on the board.

import { cardChip } from "../board/cards/card.js";
import { splitPawn } from "../board/geometry.js";
import { number, t } from "../i18n/language.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { last } from "../ui/lists.js";
import { percent } from "./figures.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Step } from "../hosts/wire.js" */
/** @import { Hint, RatedMove } from "../hosts/wire.js" */

/**
 * Draws the coach's move, with a label where it ends. With no steps, takes it away.
 * @param {BoardView} board @param {Step[]} steps
 */
export function drawAdvice(board, steps, label = "") {
  const final = last(steps, ({ end, kind }) => end && kind !== "swapped");
  const pawn = final?.pawn && `${splitPawn(final.pawn).colour}:${final.end}`;
  board.element.classList.toggle("advised", steps.length > 0);
  board.drawRoutes("advice", steps);
  board.drawBadges("advice-label", pawn && label ? [{ pawn, text: label }] : []);
}

/** @param {RatedMove} option @param {number} index */
function standing(option, index) {
  if (index === 0) return t("ranking-best");
  return option.near_tie ? t("ranking-near-tie") : `−${number(100 * option.loss, 1)}`;
}

export class Ranking {
  #why = h("div", { class: "why-not", role: "status" });

  /** @param {Hint} hint @param {BoardView} board @param {(move: string) => Promise<Hint | null>} whyNot */
  constructor({ options }, board, whyNot) {
    this.whyNot = whyNot;
    this.options = options;
    this.board = board;
    this.picked = options[0];
    this.buttons = options.map((option, index) =>
      h(
        "button",
        { type: "button", vars: { "--chance": option.chance }, onclick: () => this.pick(index) },
        option.card && options.some(({ card }) => card !== option.card) && cardChip(option.card),
        h("span", { class: "ranking-move" }, option.text),
        h(
          "span",
          { class: "ranking-worth" },
          h("strong", null, percent(option.chance, 1)),
          h("span", { class: "visually-hidden" }, " ", t("ranking-to-win"), " "),
          options.length > 1 && h("small", null, standing(option, index)),
        ),
      ),
    );
    const rows = this.buttons.map((each) => h("li", null, each));
    this.element = h("ol", { class: "ranking plain-list", "aria-label": t("ranking") }, rows);
    this.pick(0);
  }

  /** @param {number} index */
  pick(index) {
    this.picked = this.options[index];
    for (const [each, row] of this.buttons.entries())
      row.setAttribute("aria-pressed", String(each === index));
    const label = index === 0 ? t("ranking-best") : percent(this.picked.chance);
    drawAdvice(this.board, this.picked.steps, this.options.length > 1 ? label : "");
    const { move } = this.picked;
    const ask = async () => {
      const answer = await this.whyNot(move);
      if (move !== this.picked.move) return;
      fill(this.#why, h("p", { class: "coach-reason" }, answer?.reason));
      this.buttons[index].focus({ preventScroll: true });
      this.#why.scrollIntoView({ block: "nearest" });
    };
    fill(this.#why, index > 0 && button([icon("bulb"), t("why-not-this")], ask));
    this.buttons[index].after(this.#why);
  }
}
