// The proof that the cards were not rigged: the seal, and afterwards the secret and what each player drew.

import { symbolIcon } from "../board/symbols.js";
import { downloadRecord, loadReplay, saveRecord } from "../hosts/records.js";
import { number, t } from "../i18n/language.js";
import { COLOURS, called, cardName, sentences } from "../i18n/words.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, loadStyle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Colour, View } from "../hosts/types.js" */
/** @import { Replay } from "../hosts/wire.js" */
/** @typedef {Pick<Replay, "seal" | "secret" | "card_counts"> & {seats: {colour: Colour, name: string}[]}} Game */

loadStyle(new URL("ending.css", import.meta.url));

/** @param {Game} game @param {NonNullable<Replay["card_counts"]>} counts */
function countsTable(game, counts) {
  const seats = game.seats.filter(({ colour }) => counts[colour]);
  const heads = seats.map(({ colour }) =>
    h("th", { scope: "col" }, symbolIcon(colour), h("bdi", null, called(game, colour))),
  );
  const rows = Object.keys(Object.values(counts)[0]).map((card) => {
    const cells = seats.map(({ colour }) => {
      const { drawn = 0, expected = 0 } = counts[colour]?.[card] ?? {};
      return h(
        "td",
        null,
        h("strong", null, drawn),
        " ",
        h("span", { class: "muted" }, `(${number(expected, 1)})`),
      );
    });
    return h("tr", null, h("th", { scope: "row" }, cardName(card)), cells);
  });
  return h(
    "table",
    { class: "sheet card-counts" },
    h("caption", null, t("fair-counts")),
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("fair-card")), heads)),
    h("tbody", null, rows),
  );
}

/** @param {Replay} replay */
export const sealWarning = ({ seal_fault: fault }) =>
  fault && h("p", { class: "problem seal-warning", role: "alert" }, sentences(t("seal-broken"), fault));

/** @param {Replay} replay */
export const sealNote = ({ seal_check: check, ended }) =>
  check !== "broken" &&
  ended !== null &&
  h(
    "p",
    { class: "seal-note small" },
    check === "matches" && icon("check"),
    t(check === "matches" ? "seal-matches" : "seal-absent"),
  );

/** The game at a table, with a way to each earlier one. @param {View} view */
export async function showFairness(view) {
  const earlier = view.finishes
    .filter(({ game, place, winners }) => game < view.game && (place === 1 || winners.length > 0))
    .map(({ game }) =>
      button(t("game-number", { game }), async () => showFairnessOf(await loadReplay([view.id, `${game}`]))),
    );
  const others = earlier.length > 0 && [
    h("h3", null, t("fair-earlier")),
    h("div", { class: "row" }, earlier),
  ];
  const replay = view.secret ? await loadReplay([view.id, `${view.game}`]) : null;
  show(view, replay, () => downloadRecord(view.id, view.game), others);
}

/** @param {Replay} replay */
export function showFairnessOf(replay) {
  const seats = COLOURS.filter((colour) => replay.names[colour]).map((colour) => ({
    colour,
    name: replay.names[colour] ?? "",
  }));
  show({ ...replay, seats }, replay, () => saveRecord(replay.record));
}

/** @param {Game} game @param {Replay | null} checked @param {() => unknown} download @param {import("../ui/dom.js").Child} [more] */
function show(game, checked, download, more) {
  const { seal, secret, card_counts: counts } = game;
  /** @param {string} name @param {string} value */
  const fact = (name, value) => [h("dt", null, name), h("dd", null, h("code", null, value))];
  const check = secret ? t("fair-verify") : t("fair-not-yet");
  openDialog({
    title: t("fair-cards"),
    className: "fairness",
    body: [
      checked && sealWarning(checked),
      checked && sealNote(checked),
      counts && countsTable(game, counts),
      counts && checked?.taken_back ? h("p", { class: "muted small" }, t("fair-taken-back")) : null,
      h("p", null, sentences(t("fair-how"), check)),
      h("dl", null, seal && fact(t("fair-seal"), seal), secret && fact(t("fair-secret"), secret)),
      h("div", { class: "stack", hidden: !more }, more),
    ],
    actions: secret && button([icon("download"), t("download-record")], download),
  });
}
