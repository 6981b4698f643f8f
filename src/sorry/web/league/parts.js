// The standings, the head to head, the records and the latest games.

import { listed, lookUp, regionalLanguage, t } from "../i18n/language.js";
import { rulesTitle } from "../i18n/words.js";
import { h } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Standings, Tally } from "../hosts/wire.js" */

const GAMES_SHOWN = 8;
/** @type {Record<string, IconName>} */
const FEATS = { bumps: "bump", fastest: "flag", comeback: "star" };

/** @param {Tally} tally */
const isBot = ({ margin }) => margin === 0;

/** @param {Standings} league @param {string | null} id */
function nameIn({ players, standings: rows }, id) {
  if (!id || !(id in players)) return t("league-guest");
  const { name } = players[id];
  return rows.some((row) => row.id === id && isBot(row))
    ? t("league-computer", { level: name })
    : name || t("league-nameless");
}

/** @param {Standings} league @param {string | null} id @param {string} [colour] */
function faceIn({ players }, id, colour) {
  const player = id ? players[id] : undefined;
  return faceIcon({ face: player?.face, colour: player?.colour ?? colour ?? "blue" });
}

/** @param {number} seconds since 1970 */
const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(regionalLanguage(), { dateStyle: "medium" });

/** @param {Tally} tally */
const boasts = ({ games, wins, helped, matches, streak, best_streak: best }) =>
  [
    games > 0 && t("league-won", { wins, games }),
    helped > 0 && t("league-helped", { count: helped }),
    matches > 0 && t("league-matches", { count: matches }),
    streak > 1 && t("league-streak", { count: streak }),
    best > Math.max(streak, 1) && t("league-best-streak", { count: best }),
  ].filter(Boolean);

/** People on one scale, with the computer's levels as marks between them. @param {Standings} league @param {string} own */
export function standings(league, own) {
  const rows = league.standings;
  const lowest = Math.min(...rows.map(({ rating, margin }) => rating - margin));
  const highest = Math.max(...rows.map(({ rating, margin }) => rating + margin));
  const along = (/** @type {number} */ rating) => (rating - lowest) / (highest - lowest);
  /** @param {Tally} tally */
  function row(tally) {
    const { id, rating, margin } = tally;
    const about = {
      "aria-current": id === own ? "true" : null,
      "data-colour": league.players[id]?.colour ?? "blue",
    };
    const range = { "--from": along(rating - margin), "--at": along(rating), "--to": along(rating + margin) };
    return h(
      "li",
      { class: isBot(tally) ? "standing mark" : "standing", ...about },
      faceIn(league, id),
      h(
        "span",
        { class: "two-lines" },
        h("strong", null, h("bdi", null, nameIn(league, id))),
        h("span", { class: "small" }, boasts(tally).join(" · ")),
      ),
      h(
        "span",
        { class: "two-lines rating" },
        h("strong", null, String(rating)),
        margin > 0 && h("span", { class: "small" }, t("league-margin", { margin })),
      ),
      h("span", { class: "rating-range", vars: range }),
    );
  }
  return [
    h("ol", { class: "plain-list stack standings" }, rows.map(row)),
    h("p", { class: "muted small" }, t("league-rating-note")),
  ];
}

/** @param {Standings} league @param {string} own */
export function headToHead(league, own) {
  const meetings = Object.entries(league.standings.find(({ id }) => id === own)?.against ?? {});
  const rows = meetings
    .sort(([, a], [, b]) => b.games - a.games)
    .map(([id, { games, wins, losses }]) =>
      h(
        "li",
        { class: "meeting" },
        faceIn(league, own),
        h(
          "span",
          { class: "two-lines" },
          h("strong", null, t("league-score", { wins, losses })),
          h("span", { class: "muted small" }, t("league-against", { name: nameIn(league, id), games })),
        ),
        faceIn(league, id),
      ),
    );
  return rows.length > 0 && h("ul", { class: "plain-list meetings" }, rows);
}

/** @param {Standings} league */
export function records(league) {
  const rows = league.records.map(({ feat, value, holders, time, helped }) =>
    h(
      "li",
      { class: "league-line" },
      faceIn(league, holders[0]),
      h(
        "span",
        { class: "two-lines" },
        h("strong", { class: "feat" }, icon(FEATS[feat]), lookUp(`record-${feat}`)),
        lookUp(`record-${feat}-by`, { names: listed(holders.map((id) => nameIn(league, id))), count: value }),
        h("span", { class: "muted small" }, day(time), helped && ` · ${t("league-with-help")}`),
      ),
    ),
  );
  return rows.length > 0 && h("ul", { class: "plain-list stack" }, rows);
}

/** @param {Standings} league */
export function latestGames(league) {
  const rows = league.latest.slice(0, GAMES_SHOWN).map((game) => {
    const { players, winners } = game;
    const names = (/** @type {boolean} */ won) =>
      Object.keys(players).flatMap((colour) =>
        winners.includes(colour) === won ? [nameIn(league, players[colour])] : [],
      );
    const marks = /** @type {const} */ (["hints", "take_backs", "stand_in", "cardboard"]).filter(
      (mark) => game[mark],
    );
    return h(
      "li",
      { class: "league-line" },
      faceIn(league, players[winners[0]], winners[0]),
      h(
        "span",
        { class: "two-lines" },
        t("league-beat", { winners: names(true), losers: names(false), count: winners.length }),
        h(
          "span",
          { class: "muted small row" },
          `${day(game.time)} · ${rulesTitle(game.rules)}`,
          marks.map((mark) => h("span", { class: "chip" }, lookUp(`league-${mark.replace("_", "-")}`))),
        ),
      ),
    );
  });
  return h("ul", { class: "plain-list stack" }, rows);
}
