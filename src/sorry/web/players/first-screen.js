// The first screen's players and their games, kept fresh.

import { host } from "../hosts/host.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { t } from "../i18n/language.js";
import { showWaiting } from "../notifications/count.js";
import { gameCards, newsOfTables } from "../pages/game-cards.js";
import { become } from "../storage/me.js";
import { keptAbout, myTables } from "../storage/seats.js";
import { button } from "../ui/controls.js";
import { h, loaded, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { playerFace, playerName, playerRow } from "./row.js";
import { hasCompany, isOpen, turnsOf } from "./turns.js";

/** @import { OwnTable, Profile } from "../hosts/wire.js" */

const GAMES_SHOWN = 3;
const FRESH_MS = 10_000;

/** Every game with other people is shown, since they may be waiting. @param {string} title @param {OwnTable[]} tables */
function section(title, tables) {
  const shown = tables.filter((table, index) => index < GAMES_SHOWN || hasCompany(table));
  const about = { class: "button quiet", href: "#/games", "data-key": title };
  const all = h("a", about, t("home-all-games", { count: tables.length }), icon("next"));
  const head = h("div", { class: "row" }, h("h2", null, title), tables.length > shown.length && all);
  return tables.length > 0 && h("section", { class: "in-progress stack" }, head, gameCards(shown));
}

/** An engine takes seconds to start, so the list's place is kept for it. */
function placeHolder() {
  const expected = Math.min(myTables().filter((id) => keptAbout(id)?.owed).length, GAMES_SHOWN);
  const blanks = Array.from({ length: expected }, () => h("li", { class: "game-card panel coming" }));
  return (
    expected > 0 &&
    h(
      "section",
      { class: "in-progress stack", "aria-busy": true },
      h("div", { class: "row" }, h("h2", null, t("your-turn"))),
      h("ul", { class: "game-cards plain-list" }, blanks),
    )
  );
}

export class PlayersAndGames {
  faces = h("div", { class: "who-plays" });
  games = h("div");
  #listing = newsOfTables();
  news = this.#listing.news;
  /** @type {Profile[]} */
  #players = [];
  /** @type {OwnTable[] | undefined} */
  #tables;
  #drawn = "";
  #asked = 0;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    const refresh = () => this.#refresh();
    // Only other devices change anything meanwhile. A hidden page goes on asking, for the count in its title.
    const timer = host.can.shareTables && setInterval(() => this.#players.length > 0 && refresh(), FRESH_MS);
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    for (const type of ["online", "playerschange"]) addEventListener(type, refresh, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer || 0);
      this.#count();
    });
  }

  /** A server is waited for, so that "Play" does not move under a finger when the list arrives. */
  async begin() {
    if (host.can.listTablesAtOnce) return this.#refresh();
    this.#players = await listPlayers().catch(() => []);
    this.#draw();
    this.#refresh();
  }

  /** Whether a game with people elsewhere is going on. Then that is what the player has come for. */
  get hasCompany() {
    return this.#tables?.some((table) => isOpen(table) && hasCompany(table)) ?? false;
  }

  async #refresh() {
    const mine = ++this.#asked;
    try {
      const { players, tables } = await this.#listing.list();
      if (mine < this.#asked && this.#tables) return;
      [this.#players, this.#tables] = [players, tables];
      this.#count();
      if (!this.#signal.aborted) this.#draw();
    } catch (error) {
      // A list that is a little old is better than none.
      if (!this.#tables) refill(this.games, h("p", { class: "problem" }, messageOf(error)));
    }
  }

  /** The tab counts the games in which other people are waiting, except one that is being opened. */
  #count() {
    const turns = this.#players.flatMap(({ id }) => turnsOf(this.#tables ?? [], id).turns);
    showWaiting(
      new Set(turns.filter((table) => hasCompany(table) && !location.hash.includes(table.id))).size,
    );
  }

  #draw() {
    const [players, tables, chosen] = [this.#players, this.#tables, chosenAmong(this.#players)];
    // Nothing is replaced under a finger or a screen reader unless it has changed.
    const facts = JSON.stringify([players, tables, chosen]);
    if (facts === this.#drawn) return;
    this.#drawn = facts;
    refill(this.faces, players.length > 0 && this.#faces(chosen ?? players[0]));
    const { turns, waiting } = turnsOf(tables ?? [], chosen?.id);
    refill(
      this.games,
      tables ? [section(t("your-turn"), turns), section(t("home-waiting"), waiting)] : placeHolder(),
    );
    this.games.dispatchEvent(new Event("change"));
  }

  /** @param {Profile} chosen */
  #faces(chosen) {
    const several = this.#players.length > 1;
    const add = async () => (await loaded(import("./adding.js"))).addPlayer();
    const page = { class: "button quiet", href: `#/player/${chosen.id}`, "data-key": "own-page" };
    const name = h("bdi", null, playerName(chosen));
    const tools = h(
      "div",
      { class: "row player-tools" },
      several
        ? h(
            "a",
            page,
            icon("settings"),
            h("span", null, t("player-page", { name: playerName(chosen, true) })),
          )
        : h("a", page, playerFace(chosen), name, icon("settings")),
      button([icon("plus"), t("player-add")], add, { class: "button quiet", "data-key": "add" }),
    );
    if (!several) return tools;
    const counted = this.#players.map((player) => ({
      ...player,
      turns: turnsOf(this.#tables ?? [], player.id).turns.length,
    }));
    const choose = (/** @type {string} */ id) => {
      become(this.#players.find((player) => player.id === id) ?? null);
      this.#draw();
      this.#refresh();
    };
    return h(
      "section",
      { class: "panel" },
      h("div", null, h("h2", null, t("who-is-playing")), playerRow(counted, chosen.id, choose)),
      tools,
    );
  }
}
