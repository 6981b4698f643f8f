// The proof that the cards were not rigged: the seal, and afterwards the secret and what each player drew.

import { symbolIcon } from "../board/symbols.js";
import { CARDS, cardName } from "../cards/meaning.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { downloadRecord } from "../lib/records.js";

/** @import { CardCounts, View } from "../lib/types.js" */

/** @param {View} view @param {CardCounts} counts */
function countsTable({ seats }, counts) {
  const heads = seats.map(({ colour, name }) =>
    h("th", { scope: "col" }, symbolIcon(colour), h("bdi", null, name)),
  );
  const rows = CARDS.map((card) => {
    const cells = seats.map(({ colour }) => {
      const { drawn = 0, expected = 0 } = counts[colour]?.[card] ?? {};
      return h(
        "td",
        null,
        h("strong", null, drawn),
        " ",
        h("span", { class: "muted" }, `(${expected.toFixed(1)})`),
      );
    });
    return h("tr", null, h("th", { scope: "row" }, cardName(card)), cells);
  });
  return h(
    "table",
    { class: "sheet card-counts" },
    h("caption", null, "Cards drawn, and in brackets the number expected"),
    h("thead", null, h("tr", null, h("th", { scope: "col" }, "Card"), heads)),
    h("tbody", null, rows),
  );
}

/** @param {View} view */
export function showFairness(view) {
  const { seal, secret, card_counts: counts } = view;
  /** @param {string} name @param {string} value */
  const fact = (name, value) => [h("dt", null, name), h("dd", null, h("code", null, value))];
  const check = secret
    ? [
        "To check every card against it, download the record and run ",
        h("code", null, "sorry verify FILE"),
        ".",
      ]
    : "The secret appears here when the game ends, with everybody’s card counts.";
  openDialog({
    title: "Fair cards",
    className: "fairness",
    body: [
      counts && countsTable(view, counts),
      h(
        "p",
        null,
        "Every shuffle comes from one secret, chosen before the first card. The seal is that secret’s fingerprint, so nobody can change the cards afterwards. ",
        check,
      ),
      h("dl", null, fact("Seal", seal), secret && fact("Secret", secret)),
    ],
    actions: secret && button([icon("download"), "Download record"], () => downloadRecord(view.id)),
  });
}
