// A table in a list: who plays, how it stands or how it ended, and the ways into it.

import { symbolIcon } from "../board/symbols.js";
import { failedWith } from "../hosts/api.js";
import { deleteTable, forgetTable, listTables } from "../hosts/tables.js";
import { language, regionalLanguage, t } from "../i18n/language.js";
import { asPlayed, called, listedAs, nameOf, outcome, rulesTitle } from "../i18n/words.js";
import { canStart, isBetweenGames } from "../players/turns.js";
import { goalWords } from "../table/terms.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { fill, h, loadStyle, uniqueId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Finish, Seat, Summary } from "../hosts/wire.js" */

loadStyle(new URL("game-cards.css", import.meta.url));

/** @param {number} seconds since 1970 */
function when(seconds) {
  const minutes = Math.round((Date.now() / 1000 - seconds) / 60);
  const relative = new Intl.RelativeTimeFormat(language());
  if (minutes < 1) return t("just-now");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return new Date(seconds * 1000).toLocaleDateString(regionalLanguage(), { dateStyle: "medium" });
}

/**
 * @param {Summary} table
 * @param {Finish} result
 */
function won(table, result) {
  const { place, winners } = result;
  const name = (/** @type {string} */ colour) => called(asPlayed(table, result), colour);
  if (place === 1) return outcome(result, name);
  return winners.length > 0
    ? t("game-placed", { name: name(winners[0]), place })
    : t("game-undecided", { place });
}

/** How the latest deal was decided. @param {Summary} table */
const firstPlace = ({ finishes }) => finishes.filter(({ place }) => place === 1).slice(-1)[0];

/** @param {Summary} table @param {boolean} isSorted whether it stands under a heading that says whose turn it is */
function headline(table, isSorted) {
  const { status, board, you, waiting_for: awaited } = table;
  if (status === "lobby") return t(canStart(table) ? "game-ready" : "waiting-to-begin");
  if (!board.turn) return won(table, firstPlace(table));
  if (awaited.some((colour) => colour !== board.turn && you.colours.includes(colour)))
    return t("game-asks-you");
  const mine = you.colours.length === 1 && you.colours[0] === board.turn;
  if (!mine) return t("game-to-play", { name: called(table, board.turn) });
  const others = table.seats.filter(({ colour, kind }) => colour !== board.turn && kind !== "open");
  return isSorted && others.length > 0
    ? t("game-with", { names: others.map(({ colour }) => nameOf(table, colour)) })
    : t("your-turn");
}

/**
 * @param {Summary} table
 * @param {Seat} seat
 */
function player(table, { colour, kind, points, gave_up: gaveUp }) {
  const places = table.board.pawns[colour] ?? [];
  const home = places.filter((place) => place === "home").length;
  const { match, totals } = table;
  const score = match?.wins
    ? t("game-match-wins", { wins: match.scores[colour] })
    : totals && t("points", { points: match?.scores[colour] ?? points });
  const pips = places.map((_, index) => h("i", { class: index < home ? "home" : null }));
  return h(
    "li",
    { "data-colour": colour },
    symbolIcon(colour),
    h("bdi", null, kind === "open" ? t("free-seat") : listedAs(table, colour)),
    score && h("span", { class: "muted small" }, score),
    gaveUp
      ? h("span", { class: "muted small" }, t("plate-gave-up"))
      : h(
          "span",
          { class: "home-pips", role: "img", "aria-label": t("pawns-home", { home, pawns: places.length }) },
          pips,
        ),
  );
}

/**
 * The finished games of a table that has had a rematch.
 * @param {Summary} table
 */
function series(table) {
  const games = table.finishes.map((result) => {
    const { game, winners, scores } = result;
    const about = { game, result: won(table, result) };
    const words = scores
      ? t("series-game-with-points", { ...about, points: scores[winners[0]] })
      : t("series-game", about);
    const link = { class: "button quiet", href: `#/replay/${table.id}/${game}` };
    return h("li", null, h("a", link, words, icon("next")));
  });
  return h("ol", { class: "game-series plain-list" }, games);
}

/**
 * @template {Summary} T
 * @param {T[]} tables
 * @param {(table: T) => Child} [tools] more buttons for a card. With them, earlier games are listed too.
 */
export function gameCards(tables, tools) {
  const cards = tables.map((table) => {
    const id = uniqueId();
    const { status, board, you } = table;
    const over = status === "over" && !isBetweenGames(table);
    const facts = [
      rulesTitle(table.rules),
      table.match && goalWords(table.match),
      table.game > 1 && t("game-number", { game: table.game }),
      when(table.updated),
    ];
    const isUrgent =
      canStart(table) ||
      isBetweenGames(table) ||
      you.colours.some((each) => table.waiting_for.includes(each));
    const enter = {
      class: isUrgent ? "button primary" : "button",
      "data-key": `open-${table.id}`,
      href: `#/table/${table.id}`,
      "aria-describedby": id,
    };
    return h(
      "li",
      { class: "game-card panel", "data-colour": board.turn ?? board.winners[0] },
      h(
        "div",
        { id, class: "two-lines" },
        h(
          "h3",
          null,
          over && icon(firstPlace(table).winners.length > 0 ? "trophy" : "stop"),
          h("span", null, headline(table, !tools)),
        ),
        h("p", { class: "muted small" }, facts.filter(Boolean).join(" · ")),
      ),
      h(
        "ul",
        { class: "game-players plain-list" },
        table.seats.map((seat) => player(table, seat)),
      ),
      tools && table.game > 1 && series(table),
      h(
        "div",
        { class: "game-tools" },
        h("a", enter, over ? t("game-open") : t("game-continue")),
        tools?.(table),
      ),
    );
  });
  return h("ul", { class: "game-cards plain-list" }, cards);
}

/** A panel that tells of tables that have gone, and the listing that adds to it. */
export function newsOfTables() {
  const news = h("div", { class: "panel stack gone-games", role: "status", hidden: true });
  const told = new Set();
  const list = () =>
    listTables((words, damaged) => {
      if (told.has(damaged)) return;
      news.hidden = false;
      const line = news.appendChild(h("p", { class: "row" }, words));
      if (!damaged) return;
      told.add(damaged);
      const remove = async () => (await deleteDamaged(damaged)) && fill(line, t("game-forgotten"));
      line.append(button(t("game-delete-it"), remove));
    });
  return { news, list };
}

/** Only its host can delete it for everybody. A guest just forgets it. @param {string} id */
async function deleteDamaged(id) {
  const text = t("game-delete-damaged");
  if (!(await confirm({ title: t("game-delete-question"), text, yes: t("delete") }))) return false;
  await deleteTable(id).catch((error) => (failedWith(error, 403) ? forgetTable(id) : Promise.reject(error)));
  return true;
}
