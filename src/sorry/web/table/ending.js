// The end of a game: the winner, the score sheet, and what to do next.

import { pawnIcon } from "../board/pieces.js";
import { symbolIcon } from "../board/symbols.js";
import { h, svg, uniqueId } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { downloadRecord } from "../lib/records.js";
import { COLOURS } from "../lib/words.js";
import { isMember } from "../social/presence.js";
import { showFairness } from "./fairness.js";
import { homeCount } from "./seats.js";
import { whoWon } from "./wording.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Action } from "./prompt.js" */

const CONFETTI = 70;

/** @param {string} colour */
function crowned(colour) {
  const pawn = pawnIcon(colour);
  pawn.append(svg("path", { class: "crown", d: "M-8-33L-11-46L-4.5-41L0-49L4.5-41L11-46L8-33Q0-36-8-33Z" }));
  return pawn;
}

/** @param {View} view */
function scoreSheet({ seats, board, scores, totals, results }) {
  const series = results.length > 1;
  const columns = ["Player", "Home", scores && "Points", scores && series && "Total", series && "Wins"];
  const rows = seats.map(({ colour, name }) =>
    h(
      "tr",
      { "data-colour": colour, class: board.winners.includes(colour) ? "winner" : null },
      h("th", { scope: "row" }, h("span", null, symbolIcon(colour), h("bdi", null, name))),
      h("td", null, homeCount(board, colour)),
      scores && h("td", null, scores[colour]),
      scores && series && h("td", null, totals?.[colour]),
      series && h("td", null, results.filter(({ winners }) => winners.includes(colour)).length),
    ),
  );
  return h(
    "table",
    { class: "sheet", "aria-label": "Score sheet" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        columns.map((name) => name && h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", null, rows),
  );
}

/** It lies over the board, but takes no focus from anybody. @param {View} view @param {(() => void) | null} onClose */
export function resultPanel(view, onClose) {
  const { winners } = view.board;
  const id = uniqueId();
  return h(
    "section",
    { class: "result", "data-colour": winners[0], "aria-labelledby": id },
    h("div", { class: "result-pawns" }, winners.map(crowned)),
    h("h2", { id }, whoWon(view, winners)),
    scoreSheet(view),
    view.score_text && h("p", { class: "score-text" }, view.score_text),
    onClose && iconButton("close", "Look at the board", onClose),
  );
}

/** @param {Connection} connection @returns {Action[]} */
export function endingActions(connection) {
  const { view, id } = connection;
  /** @type {Action} */
  const rematch = {
    key: "rematch",
    words: "Rematch",
    sign: "play",
    primary: true,
    act: () => connection.rematch(),
  };
  return [
    ...(isMember(view) ? [rematch] : []),
    { key: "review", words: "Review", sign: "chart", act: () => location.assign(`#/review/${id}`) },
    { key: "replay", words: "Step through", sign: "history", act: () => location.assign(`#/replay/${id}`) },
    { key: "counts", words: "Card counts", sign: "list", act: () => showFairness(connection.view) },
    { key: "record", words: "Download record", sign: "download", act: () => downloadRecord(id) },
  ];
}

/** A shower of the colours' shapes, mostly the winners'. @param {HTMLElement} parent @param {string[]} winners */
export function throwConfetti(parent, winners) {
  const sky = parent.appendChild(h("div", { class: "confetti" }));
  const colours = [...winners, ...winners, ...winners, ...COLOURS];
  const falls = Array.from({ length: CONFETTI }, (_, index) => {
    const [from, drift] = [100 * Math.random(), 30 * Math.random() - 15];
    const fall = [
      { translate: `${from}vw -8vh`, rotate: "0deg" },
      { translate: `${from + drift}vw 105vh`, rotate: `${60 * drift}deg` },
    ];
    const timing = { duration: 2000 + 1600 * Math.random(), delay: 1400 * Math.random(), easing: "ease-in" };
    return sky
      .appendChild(symbolIcon(colours[index % colours.length]))
      .animate(fall, { ...timing, fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
