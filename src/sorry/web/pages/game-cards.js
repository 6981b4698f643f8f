// A table in a list: who plays, how it stands or how it ended, and the ways into it.

import { symbolIcon } from "../board/symbols.js";
import { failedWith } from "../hosts/api.js";
import { deleteTable, listTables } from "../hosts/tables.js";
import { language, regionalLanguage, t } from "../i18n/language.js";
import { asPlayed, called, listedAs, outcome, rulesTitle } from "../i18n/words.js";
import { forgetSeat } from "../storage/seats.js";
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

/** @param {Summary} table */
function headline(table) {
  const { status, board, you } = table;
  if (status === "lobby") return t("waiting-to-begin");
  if (!board.turn) return won(table, firstPlace(table));
  const mine = you.colours.length === 1 && you.colours[0] === board.turn;
  return mine ? t("your-turn") : t("game-to-play", { name: called(table, board.turn) });
}

/**
 * @param {Summary} table
 * @param {Seat} seat
 */
function player(table, { colour, kind, points, gave_up: gaveUp }) {
  const places = table.board.pawns[colour] ?? [];
  const home = places.filter((place) => place === "home").length;
  const pips = places.map((_, index) => h("i", { class: index < home ? "home" : null }));
  return h(
    "li",
    { "data-colour": colour },
    symbolIcon(colour),
    h("bdi", null, kind === "open" ? t("free-seat") : listedAs(table, colour)),
    table.totals && h("span", { class: "muted small" }, t("points", { points })),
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
 * @param {Summary[]} tables
 * @param {(table: Summary) => Child} [tools] more buttons for a card. With them, earlier games are listed too.
 */
export function gameCards(tables, tools) {
  const cards = tables.map((table) => {
    const id = uniqueId();
    const { status, board, you } = table;
    const over = status === "over";
    const facts = [
      rulesTitle(table.rules),
      table.game > 1 && t("game-number", { game: table.game }),
      when(table.updated),
    ];
    const enter = {
      class: you.colours.some((colour) => colour === board.turn) ? "button primary" : "button",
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
          h("span", null, headline(table)),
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

/** Our tables, and a panel that tells of any that have gone since we last looked. */
export async function tablesAndNews() {
  const news = h("div", { class: "panel stack gone-games", role: "status" });
  const tables = await listTables(undefined, (words, damaged) => {
    const line = news.appendChild(h("p", { class: "row" }, words));
    if (damaged)
      line.append(
        button(
          t("game-delete-it"),
          async () => (await deleteDamaged(damaged)) && fill(line, t("game-forgotten")),
        ),
      );
  });
  return { tables, news: news.hasChildNodes() && news };
}

/** Only its host can delete it for everybody. A guest just forgets it. @param {string} id */
async function deleteDamaged(id) {
  const text = t("game-delete-damaged");
  if (!(await confirm({ title: t("game-delete-question"), text, yes: t("delete") }))) return false;
  await deleteTable(id).catch((error) => (failedWith(error, 403) ? forgetSeat(id) : Promise.reject(error)));
  return true;
}
