// The end of a game: the winner, the story, the score sheet, and what to do next.

import { t } from "../i18n/language.js";
import { asPlayed, called, isYou, listedAs, nameOf } from "../i18n/words.js";
import { keepTextFitting } from "../ui/container-size.js";
import { h, svg, uniqueId } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";
import { iconButton } from "../ui/icons.js";
import { showFairness } from "./on-demand.js";
import { homeCount } from "./seats.js";
import { isMember } from "./social/presence.js";
import { goalWords } from "./terms.js";
import { whoWon } from "./wording.js";

/** @import { Connection } from "../hosts/connection.js" */
/** @import { Colour, View } from "../hosts/types.js" */
/** @import { Finish, Race, StoryLine } from "../hosts/wire.js" */
/** @import { Action } from "./prompt.js" */

/** Nobody looks sad at the end. @param {View} view @param {Finish} result @param {Colour} colour */
export function faceAtEnd({ seats }, { winners }, colour) {
  const seat = seats.find((each) => each.colour === colour) ?? { colour };
  return faceIcon(seat, winners.includes(colour) ? "pleased" : "calm");
}

/** The winners in their crowns, or else everybody. @param {View} view @param {Finish} result */
export function heroes(view, result) {
  const { standing, place } = result;
  const winners = champions(view, result).length > 0 ? champions(view, result) : result.winners;
  return (winners.length > 0 ? winners : standing.flat()).map((colour) => {
    const face = faceAtEnd(view, { ...result, winners }, colour);
    face.setAttribute("viewBox", "-13 -20 90 90");
    if (winners.length > 0 && place === 1)
      face.append(svg("path", { class: "crown", d: "M20 4 15-13l10 7 7-12 7 12 10-7-5 17Q32 0 20 4Z" }));
    return face;
  });
}

/** The results of one deal: its winner's, and those of the games for later places. @param {View} view @param {Finish} result */
function standings({ finishes: results }, result) {
  const last = results.indexOf(result);
  return results.slice(last - result.place + 1, last + 1);
}

/** The match that this game was part of, if it is still known. @param {View} view @param {Finish} result */
const matchOf = ({ match }, { game }) =>
  [match, match?.previous].find((each) => each && each.first_game <= game);

/** Those who won a match by this game. @param {View} view @param {Finish} result */
const champions = (view, result) => (result.place === 1 && matchOf(view, result)?.winners) || [];

/** @param {Race} match @param {Colour} colour */
function lane({ scores, wins, points }, colour) {
  const share = Math.min(1, scores[colour] / (wins ?? points ?? 1));
  return h("td", null, h("span", { class: "lane", vars: { "--share": share } }, scores[colour]));
}

/** @param {View} view @param {Finish} result */
function scoreSheet(view, result) {
  const places = standings(view, result);
  const [{ scores }] = places;
  const played = asPlayed(view, places[0]);
  const match = matchOf(view, result);
  const series = !match && view.finishes.filter(({ place }) => place === 1).length > 1;
  const placed = result.place > 1;
  const columns = [
    t("sheet-player"),
    placed && t("sheet-place"),
    t("sheet-home"),
    scores && t("sheet-points"),
    scores && series && t("sheet-total"),
    series && t("sheet-wins"),
    match && goalWords(match),
  ];
  // A game that ended early is listed as it stood.
  const order = result.ended === "home" ? [] : result.standing.flat();
  const seats = [...view.seats].sort((a, b) => order.indexOf(a.colour) - order.indexOf(b.colour));
  const rows = seats.map(({ colour, wins, points }) => {
    const won = places.find(({ winners }) => winners.includes(colour));
    const home = (won ?? result).home[colour] ?? (won ? view.options.pawns : 0);
    const gaveUp = places.some(({ gave_up: colours }) => colours.includes(colour));
    // Wins and totals belong to whoever has the seat now.
    const theirs = (/** @type {number} */ count) =>
      nameOf(played, colour) === nameOf(view, colour) ? count : "–";
    return h(
      "tr",
      { "data-colour": colour, class: result.winners.includes(colour) ? "winner" : null },
      h(
        "th",
        { scope: "row" },
        h("span", null, faceAtEnd(view, result, colour), h("bdi", null, listedAs(played, colour))),
      ),
      placed && h("td", null, won?.place ?? "–"),
      h("td", null, gaveUp ? t("plate-gave-up") : homeCount(home, view.options.pawns)),
      scores && h("td", null, scores[colour] ?? "–"),
      scores && series && h("td", null, theirs(points)),
      series && h("td", null, theirs(wins)),
      match && lane(match, colour),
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

/** The table as that game was played: a seat may have changed hands since. @param {View} view @param {Finish} result */
function asThen(view, result) {
  const played = asPlayed(view, result);
  const colours = view.you.colours.filter((colour) => nameOf(played, colour) === nameOf(view, colour));
  return { ...played, you: { ...view.you, colours } };
}

/** @param {View} view @param {Finish} result */
export function resultWords(view, result) {
  const [played, winners] = [asThen(view, result), champions(view, result)];
  if (winners.length === 0) return whoWon(played, result.winners, result.place);
  if (winners.some((colour) => isYou(played, colour))) return t("match-you-win", { count: winners.length });
  return t("match-they-win", {
    names: winners.map((colour) => called(played, colour)),
    count: winners.length,
  });
}

/** A word for whoever is at this screen. @param {View} view @param {Finish} result */
function remark(view, result) {
  const { ended, winners, place, gave_up: gone } = result;
  // On points, a match can go to somebody who did not win its last game.
  if (champions(view, result).some((colour) => !winners.includes(colour)))
    return t("match-last-game", { names: winners.map((colour) => called(view, colour)) });
  const [you] = view.you.colours.filter((colour) => isYou(view, colour));
  if (gone.includes(you)) return t("result-next-time");
  if (ended === "gave-up")
    return t("result-gave-up", { names: gone.map((colour) => called(view, colour)), count: gone.length });
  if (place > 1) return "";
  if (ended === "stopped") return t("result-no-winner");
  return t(you && !winners.includes(you) ? "result-well-played" : "result-well-done");
}

/** @param {View} view @param {Finish} result @param {StoryLine[]} lines */
const storyLines = (view, result, lines) =>
  lines.map(({ colour, text }, index) =>
    h("li", { vars: { "--order": index } }, faceAtEnd(view, result, colour), h("p", null, text)),
  );

/**
 * It lies over the board, but takes no focus from anybody. A small one shows the story or the sheet.
 * @param {View} view @param {Finish} result @param {Promise<StoryLine[]>} story @param {(() => void) | null} onClose
 */
export function resultPanel(view, result, story, onClose) {
  const { winners, place, game } = result;
  const id = uniqueId();
  const lines = h("ol", { class: "story plain-list", "aria-label": t("result-story") });
  const points = game === view.game && view.score_text && h("p", { class: "score-text" }, view.score_text);
  const body = h(
    "div",
    { class: "result-body" },
    lines,
    h("div", { class: "scores" }, scoreSheet(view, result), points),
  );
  const flip = iconButton("list", t("score-sheet"), () => showSheet(!panel.matches(".flipped")));
  const panel = h(
    "section",
    { class: "result", "data-colour": champions(view, result)[0] ?? winners[0], "aria-labelledby": id },
    h(
      "header",
      null,
      h("div", { class: "result-faces" }, heroes(view, result)),
      h("h2", { id }, resultWords(view, result)),
      h("p", null, remark(asThen(view, result), result)),
    ),
    body,
    flip,
    onClose && iconButton("close", t("look-at-board"), onClose),
  );
  /** @param {boolean} shown */
  function showSheet(shown) {
    panel.classList.toggle("flipped", shown);
    flip.setAttribute("aria-pressed", String(shown));
  }
  showSheet(place > 1 || view.match !== null);
  keepTextFitting(body);
  story.then(
    (told) => lines.append(...storyLines(view, result, told)),
    () => showSheet(true),
  );
  return panel;
}

/** @param {Connection} connection @param {() => void} onNextGame called as this screen asks for one @returns {Action[]} */
export function nextGames(connection, onNextGame) {
  const { view } = connection;
  if (!isMember(view)) return [];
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
  return [
    nextGame(
      "rematch",
      view.match ? t(view.match.winners.length > 0 ? "match-again" : "match-next") : t("rematch"),
    ),
    ...(playOn ? [nextGame("play-on", t("play-on-for-place", { place: view.place + 1 }))] : []),
  ];
}

/** The review comes first. @param {Connection} connection @returns {Action[]} */
export function waysToStudy(connection) {
  // By number, since somebody may deal again while these pages are open.
  const game = `${connection.id}/${connection.view.game}`;
  return [
    { key: "review", words: t("review"), sign: "chart", act: () => location.assign(`#/review/${game}`) },
    {
      key: "replay",
      words: t("go-through"),
      sign: "history",
      act: () => location.assign(`#/replay/${game}`),
    },
    { key: "league", words: t("league"), sign: "trophy", act: () => location.assign("#/league") },
    { key: "counts", words: t("show-card-counts"), sign: "list", act: () => showFairness(connection.view) },
  ];
}
