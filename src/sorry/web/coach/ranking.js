// A hint: its advice and, for those who open them, the exact reason and every move's chance.

import { cardChip } from "../board/cards/card.js";
import { number, t } from "../i18n/language.js";
import { recall, remember } from "../storage/storage.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { adviceWords, drawAdvice } from "./advice.js";
import { percent } from "./figures.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Hint, RatedMove } from "../hosts/wire.js" */
/** @import { Names } from "./advice.js" */

/** @param {RatedMove} option @param {number} index */
function standing(option, index) {
  if (index === 0) return t("ranking-best");
  return option.near_tie ? t("ranking-near-tie") : `−${number(100 * option.loss, 1)}`;
}

/** Closed until somebody opens one, and then open on this device. @param {import("../ui/dom.js").Child[]} content */
export function figures(...content) {
  const summary = h("summary", null, t("coach-figures"), icon("next"));
  const fold = h("details", { class: "figures", open: recall("figures", false) }, summary, ...content);
  summary.addEventListener("click", () => remember("figures", !fold.open));
  return fold;
}

export class Ranking {
  #why = h("div", { class: "why-not", role: "status" });

  /** @param {Hint} hint @param {BoardView} board @param {(move: string) => Promise<Hint | null>} whyNot @param {Names} [nameOf] */
  constructor({ options, advice, reason }, board, whyNot, nameOf) {
    this.advice = advice;
    this.nameOf = nameOf;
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
    this.words = adviceWords(advice, nameOf);
    this.element = figures(
      reason !== advice.text && h("p", { class: "small" }, reason),
      h("ol", { class: "plain-list", "aria-label": t("ranking") }, rows),
    );
    this.element.classList.add("ranking");
    this.pick(0);
  }

  /** @param {number} index */
  pick(index) {
    this.picked = this.options[index];
    for (const [each, row] of this.buttons.entries())
      row.setAttribute("aria-pressed", String(each === index));
    const label = index === 0 ? t("ranking-best") : percent(this.picked.chance);
    const { move, steps } = this.picked;
    drawAdvice(this.board, steps, this.options.length > 1 ? label : "", index === 0 ? this.advice : null);
    const ask = async () => {
      const answer = await this.whyNot(move);
      if (!answer || move !== this.picked.move) return;
      fill(this.#why, adviceWords(answer.advice, this.nameOf), h("p", { class: "small" }, answer.reason));
      drawAdvice(this.board, steps, label, answer.advice);
      this.buttons[index].focus({ preventScroll: true });
      this.#why.scrollIntoView({ block: "nearest" });
    };
    fill(this.#why, index > 0 && button([icon("bulb"), t("why-not-this")], ask));
    this.buttons[index].after(this.#why);
  }
}
