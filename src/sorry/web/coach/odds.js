// The odds, as marks on a board and in words.

import { symbolIcon } from "../board/symbols.js";
import { cardChip } from "../cards/card.js";
import { cardName } from "../cards/meaning.js";
import { h } from "../lib/dom.js";
import { capital, listed } from "../lib/words.js";
import { pawnName, percent, sidesOf } from "./figures.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Chances, Danger, Odds } from "./types.js" */

/** Each pawn's dangers, the greatest first. @param {Danger[]} dangers */
function byPawn(dangers) {
  const pawns = [...new Set(dangers.map(({ pawn }) => pawn))];
  return pawns.map((name) => dangers.filter(({ pawn }) => pawn === name).sort((a, b) => b.bump - a.bump));
}

/** The edge of the board that a pawn is on, so that its badge can lie inward of it. @param {BoardView} board @param {string} pawn */
function edgeOf(board, pawn) {
  const { x, y } = board.locate(pawn);
  const gaps = { left: x, right: 1 - x, top: y, bottom: 1 - y };
  return Object.entries(gaps).sort(([, a], [, b]) => a - b)[0][0];
}

/** Beside each pawn on the track, the best chance that one opponent has of bumping it. @param {BoardView} board @param {Danger[]} dangers */
export function drawDangers(board, dangers) {
  const labels = byPawn(dangers).map(([{ pawn, bump, margin }]) => ({
    pawn,
    text: percent(bump) + (margin >= 0.005 ? "+" : ""),
    className: `${bump >= 0.25 ? "high" : bump > 0 ? "some" : "none"} ${edgeOf(board, pawn)}`,
  }));
  board.drawBadges("danger", labels);
}

/** @param {Danger[]} dangers */
export function dangerList(dangers) {
  /** @param {Danger} danger */
  const words = ({ by, bump, margin, cards, swap }) => {
    const bumps = bump > 0 && `bump it ${margin ? "at least " : ""}${percent(bump, 1)} (${cards})`;
    return `${capital(by)} can ${[bumps, swap > 0 && `swap it ${percent(swap, 1)}`].filter(Boolean).join(", or ")}.`;
  };
  const rows = byPawn(dangers).map((all) => {
    const real = all.filter(({ bump, swap }) => bump + swap > 0);
    return h(
      "li",
      null,
      h("strong", null, pawnName(all[0].pawn)),
      ": ",
      real.map(words).join(" ") || "out of reach.",
    );
  });
  return h(
    "ul",
    { class: "danger-list plain-list small", "aria-label": "Danger on each opponent's next turn" },
    rows.length > 0 ? rows : h("li", null, "No pawn is on the track, so none is in danger."),
  );
}

/** @param {Chances} chances @param {boolean} teams */
export function chanceList(chances, teams) {
  const rows = sidesOf(chances, teams).map((side) =>
    h(
      "li",
      { "data-colour": side[0] },
      side.map(symbolIcon),
      h("span", { class: "visually-hidden" }, `${capital(listed(side))}: `),
      percent(chances[side[0]] ?? 0),
    ),
  );
  return h("ul", { class: "chance-list plain-list", "aria-label": "Chance of winning" }, rows);
}

/** @param {Odds["unseen"]} unseen */
export function cardsLeft(unseen) {
  const rows = Object.entries(unseen).map(([card, count]) =>
    h(
      "li",
      { class: count ? null : "gone" },
      cardChip(card),
      h("span", { class: "visually-hidden" }, `${cardName(card)} cards: `),
      count,
    ),
  );
  return h("ul", { class: "cards-left plain-list", "aria-label": "Cards not yet seen" }, rows);
}
