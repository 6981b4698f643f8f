// The end of a game: the winner, the score sheet, and what to do next.

import { pawnIcon } from "../board/pieces.js";
import { symbolIcon } from "../board/symbols.js";
import { t } from "../i18n/language.js";
import { asPlayed, listedAs, nameOf } from "../i18n/words.js";
import { h, svg, uniqueId } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { downloadRecord, showFairness } from "./on-demand.js";
import { homeCount } from "./seats.js";
import { isMember } from "./social/presence.js";
import { whoWon } from "./wording.js";

/** @import { Connection } from "../hosts/connection.js" */
/** @import { View } from "../hosts/types.js" */
/** @import { Finish } from "../hosts/wire.js" */
/** @import { Action } from "./prompt.js" */

/** @param {string} colour */
function crowned(colour) {
  const pawn = pawnIcon(colour);
  pawn.append(svg("path", { class: "crown", d: "M-8-33L-11-46L-4.5-41L0-49L4.5-41L11-46L8-33Q0-36-8-33Z" }));
  return pawn;
}

/** The results of one deal: its winner's, and those of the games for later places. @param {View} view @param {Finish} result */
function standings({ finishes: results }, result) {
  const last = results.indexOf(result);
  return results.slice(last - result.place + 1, last + 1);
}

/** @param {View} view @param {Finish} result */
function scoreSheet(view, result) {
  const places = standings(view, result);
  const [{ scores }] = places;
  const played = asPlayed(view, places[0]);
  const series = view.finishes.filter(({ place }) => place === 1).length > 1;
  const placed = result.place > 1;
  const columns = [
    t("sheet-player"),
    placed && t("sheet-place"),
    t("sheet-home"),
    scores && t("sheet-points"),
    scores && series && t("sheet-total"),
    series && t("sheet-wins"),
  ];
  const rows = view.seats.map(({ colour, wins, points }) => {
    const place = places.find(({ winners }) => winners.includes(colour))?.place;
    // Wins and totals belong to whoever has the seat now.
    const theirs = (/** @type {number} */ count) =>
      nameOf(played, colour) === nameOf(view, colour) ? count : "–";
    return h(
      "tr",
      { "data-colour": colour, class: result.winners.includes(colour) ? "winner" : null },
      h(
        "th",
        { scope: "row" },
        h("span", null, symbolIcon(colour), h("bdi", null, listedAs(played, colour))),
      ),
      placed && h("td", null, place ?? "–"),
      h("td", null, homeCount(place ? view.options.pawns : (result.home[colour] ?? 0), view.options.pawns)),
      scores && h("td", null, scores[colour]),
      scores && series && h("td", null, theirs(points)),
      series && h("td", null, theirs(wins)),
    );
  });
  return h(
    "table",
    { class: "sheet", "aria-label": t("score-sheet") },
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

/** @param {View} view @param {Finish} result */
export function resultWords(view, result) {
  const played = asPlayed(view, result);
  const colours = view.you.colours.filter((colour) => nameOf(played, colour) === nameOf(view, colour));
  return whoWon({ ...played, you: { ...view.you, colours } }, result.winners, result.place);
}

/** It lies over the board, but takes no focus from anybody. @param {View} view @param {Finish} result @param {(() => void) | null} onClose */
export function resultPanel(view, result, onClose) {
  const { winners, place, game } = result;
  const id = uniqueId();
  return h(
    "section",
    { class: "result", "data-colour": winners[0], "aria-labelledby": id },
    h(
      "div",
      { class: "result-pawns" },
      winners.map((colour) => (place === 1 ? crowned(colour) : pawnIcon(colour))),
    ),
    h("h2", { id }, resultWords(view, result)),
    scoreSheet(view, result),
    game === view.game && view.score_text && h("p", { class: "score-text" }, view.score_text),
    onClose && iconButton("close", t("look-at-board"), onClose),
  );
}

/** @param {Connection} connection @param {() => void} onNextGame called as this screen asks for one @returns {Action[]} */
export function endingActions(connection, onNextGame) {
  const { view, id } = connection;
  /** @param {"rematch" | "play-on"} key @param {string} words @returns {Action} */
  const nextGame = (key, words) => ({
    key,
    words,
    sign: key === "rematch" ? "play" : "trophy",
    primary: key === "rematch",
    act: () => {
      onNextGame();
      return connection.nextGame(key);
    },
  });
  const racing = view.seats.filter(({ colour }) =>
    view.board.pawns[colour]?.some((place) => place !== "home"),
  );
  const playOn = view.can_play_on && racing.some(({ kind }) => kind === "here" || kind === "remote");
  const next = [
    nextGame("rematch", t("rematch")),
    ...(playOn ? [nextGame("play-on", t("play-on-for-place", { place: view.place + 1 }))] : []),
  ];
  // By number, since somebody may deal again while these pages are open.
  const game = `${id}/${view.game}`;
  return [
    ...(isMember(view) ? next : []),
    { key: "review", words: t("review"), sign: "chart", act: () => location.assign(`#/review/${game}`) },
    {
      key: "replay",
      words: t("go-through"),
      sign: "history",
      act: () => location.assign(`#/replay/${game}`),
    },
    { key: "counts", words: t("show-card-counts"), sign: "list", act: () => showFairness(connection.view) },
    {
      key: "record",
      words: t("download-record"),
      sign: "download",
      act: () => downloadRecord(id, view.game),
    },
  ];
}
