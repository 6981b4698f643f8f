// The odds, as marks on a board and in words.

import { cardChip } from "../board/cards/card.js";
import { symbolIcon } from "../board/symbols.js";
import { listed, rich, t } from "../i18n/language.js";
import { cardName, colourName, colourPhrase, sentences } from "../i18n/words.js";
import { h } from "../ui/dom.js";
import { pawnName, percent, sidesOf } from "./figures.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Chances } from "../hosts/types.js" */
/** @import { Danger, Odds } from "../hosts/wire.js" */

/** Each pawn's dangers, the greatest first. @param {Danger[]} dangers */
function byPawn(dangers) {
  const pawns = [...new Set(dangers.map(({ pawn }) => pawn))];
  return pawns.map((name) => dangers.filter(({ pawn }) => pawn === name).sort((a, b) => b.bump - a.bump));
}

/** Beside each pawn on the track, the best chance that one opponent has of bumping it. @param {BoardView} board @param {Danger[]} dangers */
export function drawDangers(board, dangers) {
  const labels = byPawn(dangers).map(([{ pawn, bump, margin }]) => ({
    pawn,
    text: percent(bump) + (margin >= 0.005 ? "+" : ""),
    className: bump >= 0.25 ? "high" : bump > 0 ? "some" : "none",
  }));
  board.drawBadges("danger", labels);
}

/** @param {Danger[]} dangers */
export function dangerList(dangers) {
  /** @param {Danger} danger */
  const words = ({ by, bump, margin, cards, swap }) => {
    const can = bump > 0 ? (swap > 0 ? "both" : "bump") : "swap";
    const chance = margin ? t("at-least", { chance: percent(bump, 1) }) : percent(bump, 1);
    return t("danger", { by: colourPhrase(by), can, bump: chance, cards, swap: percent(swap, 1) });
  };
  const rows = byPawn(dangers).map((all) => {
    const real = all.filter(({ bump, swap }) => bump + swap > 0);
    return h(
      "li",
      null,
      rich("label", { name: h("strong", null, pawnName(all[0].pawn)) }),
      sentences(...real.map(words)) || t("danger-none"),
    );
  });
  return h(
    "ul",
    { class: "danger-list plain-list small", "aria-label": t("danger-list") },
    rows.length > 0 ? rows : h("li", null, t("danger-no-pawns")),
  );
}

/** @param {Chances} chances @param {boolean} teams */
export function chanceList(chances, teams) {
  const rows = sidesOf(chances, teams).map((side) =>
    h(
      "li",
      { "data-colour": side[0] },
      side.map(symbolIcon),
      h("span", { class: "visually-hidden" }, t("label", { name: listed(side.map(colourName)) })),
      percent(chances[side[0]] ?? 0),
    ),
  );
  return h("ul", { class: "chance-list plain-list", "aria-label": t("chance-of-winning") }, rows);
}

/** @param {Odds["unseen"]} unseen */
export function cardsLeft(unseen) {
  const rows = Object.entries(unseen).map(([card, count]) =>
    h(
      "li",
      { class: count ? null : "gone" },
      cardChip(card),
      h("span", { class: "visually-hidden" }, t("cards-left-of", { name: cardName(card) })),
      count,
    ),
  );
  return h("ul", { class: "cards-left plain-list", "aria-label": t("cards-unseen") }, rows);
}
