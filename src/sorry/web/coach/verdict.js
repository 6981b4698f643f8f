// What the coach says of a position: its moves ranked, and why pawns cannot move.

import { request } from "../hosts/api.js";
import { listed, rich, t } from "../i18n/language.js";
import { cardName } from "../i18n/words.js";
import { h } from "../ui/dom.js";
import { pawnName } from "./figures.js";
import { folded } from "./layout.js";
import { cardsLeft } from "./odds.js";
import { Ranking } from "./ranking.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Analysis, Hint, Stakes } from "../hosts/wire.js" */
/** @import { Names } from "./advice.js" */

/**
 * With a `move`, the reason is why not that one.
 * @param {string} position @param {string} seen @param {string} [move] @param {Stakes | null} [match] to play for
 */
export const analyse = (position, seen, move, match) =>
  request("POST analysis", { body: { position, seen, move, match } });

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

/**
 * The advice, and every move, drawn on the board when it is picked.
 * @param {Hint} hint @param {string} seen @param {BoardView} board
 * @param {{open?: boolean, nameOf?: Names, match?: Stakes | null}} [how]
 */
export function advice(hint, seen, board, { open = false, nameOf, match } = {}) {
  const whyNot = async (/** @type {string} */ move) => (await analyse(hint.position, seen, move, match)).hint;
  const { words, element } = new Ranking(hint, board, whyNot, nameOf);
  if (open) element.open = true;
  return [words, element];
}

/** The option that stands for the move that was asked about. @param {Hint} hint */
export const askedOf = ({ options, asked }) => options.find(({ move }) => move === asked) ?? options[0];

/** Whether the move that was asked about is the best, or as good. @param {Hint} hint */
export const isRight = (hint) => askedOf(hint) === hint.options[0] || askedOf(hint).near_tie;

/** The cards that are left, and a way to move without seeing the board. @param {Analysis} analysis @param {HTMLElement} list */
export function puzzleAids({ board, odds }, list) {
  const pawns = Object.entries(board.pawns).flatMap(([colour, places]) =>
    places.map((place) => pawnName(`${colour}:${place}`)),
  );
  return [
    folded(t("odds-cards"), cardsLeft(odds.unseen)),
    folded(t("choose-from-list"), h("p", { class: "small" }, listed(pawns)), list),
  ];
}
