// What the coach says of a position: its moves ranked, and why pawns cannot move.

import { request } from "../hosts/api.js";
import { rich, t } from "../i18n/language.js";
import { cardName } from "../i18n/words.js";
import { h } from "../ui/dom.js";
import { pawnName } from "./figures.js";
import { Ranking } from "./ranking.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Analysis, Hint } from "../hosts/wire.js" */

/** With a `move`, the reason is why not that one. @param {string} position @param {string} seen @param {string} [move] */
export const analyse = (position, seen, move) => request("POST analysis", { body: { position, seen, move } });

/** @param {Analysis} analysis */
export function whyStuck({ stuck, hand }) {
  const rows = Object.entries(stuck)
    .filter(([pawn]) => !pawn.endsWith(":home"))
    .map(([pawn, why]) => {
      const reasons = [...new Set(Object.values(why))].map((reason) => {
        const cards = Object.keys(why).filter((card) => why[card] === reason);
        return hand.length > 0
          ? t("analysis-reason-for-cards", { reason, cards: cards.map(cardName) })
          : reason;
      });
      return h("li", null, rich("analysis-stuck", { pawn: h("strong", null, pawnName(pawn)), reasons }));
    });
  return (
    rows.length > 0 && [
      h("h3", null, t("analysis-why-stuck")),
      h("ul", { class: "danger-list plain-list small" }, rows),
    ]
  );
}

/** The reason, and every move, drawn on the board when it is picked. @param {Hint} hint @param {string} seen @param {BoardView} board */
export function advice(hint, seen, board) {
  const whyNot = async (/** @type {string} */ move) => (await analyse(hint.position, seen, move)).hint;
  return [
    hint.options.length > 1 && h("p", { class: "coach-reason" }, hint.reason),
    new Ranking(hint, board, whyNot).element,
  ];
}
