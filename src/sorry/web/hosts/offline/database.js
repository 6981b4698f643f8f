// The games, in IndexedDB. See docs/maintaining.md. A change needs a new VERSION and an upgrade below.

import { result, transactions } from "../../storage/indexed-db.js";
import { ownName } from "../../storage/storage.js";
import { addPlayerStores, PLAYER_READS, PLAYER_WRITES, putEntries } from "./player-rows.js";

const VERSION = 2;

/** @typedef {[version: number, time: number, action: string]} Row */
/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

const STORES = /** @type {const} */ (["tables", "actions", "seats", "players", "entries"]);

/** Tells other tabs the id of each table that has changed. A browser without it must still reach "too old". */
export const changes =
  globalThis.BroadcastChannel && new globalThis.BroadcastChannel(ownName("sorry tables"));

const transact = transactions("sorry", VERSION, [...STORES], (database, version) => {
  if (version === 2) return addPlayerStores(database);
  database.createObjectStore("tables", { keyPath: "id" }).createIndex("code", "code", { unique: true });
  database.createObjectStore("actions", { keyPath: ["table", "version"] });
  database.createObjectStore("seats", { keyPath: "id" });
});

/** The end of a "storage-" message's code, or "taken". @param {any} error */
export function failureOf(error) {
  /** @type {Record<string, string>} */
  const known = { ConstraintError: "taken", QuotaExceededError: "full", VersionError: "newer" };
  return known[error?.name] ?? "refused";
}

/** @param {string} id */
const logOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Adding never replaces, so two tabs cannot fork a game. @param {IDBObjectStore} actions @param {string} table @param {Row[]} rows */
function add(actions, table, rows) {
  for (const [version, time, action] of rows) actions.add({ table, version, time, action });
}

/** @param {string} id @param {(stores: Stores) => unknown} work */
async function change(id, work) {
  await transact("readwrite", work);
  changes.postMessage(id);
}

/** @param {IDBTransactionMode} mode @param {typeof PLAYER_READS} functions */
const eachInATransaction = (mode, functions) =>
  Object.fromEntries(
    Object.entries(functions).map(([name, work]) => [
      name,
      (/** @type {unknown[]} */ ...parts) => transact(mode, (stores) => work(stores, ...parts)),
    ]),
  );

/** What sorry/offline/store.py calls. @type {Record<string, (...parts: any[]) => Promise<unknown>>} */
export const forPython = {
  ...eachInATransaction("readonly", PLAYER_READS),
  ...eachInATransaction("readwrite", PLAYER_WRITES),
  addTable: (id, code, rows, token) =>
    change(id, ({ tables, actions, seats }) => {
      tables.add({ id, code });
      add(actions, id, rows);
      if (token) seats.put({ id, token });
    }),
  addActions: (id, rows, results) =>
    change(id, async (stores) => {
      if (!(await result(stores.tables.count(id))))
        throw new DOMException("It was deleted.", "ConstraintError");
      add(stores.actions, id, rows);
      await putEntries(stores, results, false);
    }),
  deleteTable: (id) =>
    change(id, ({ tables, actions, seats }) => [
      tables.delete(id),
      seats.delete(id),
      actions.delete(logOf(id)),
    ]),
  actionsOf: async (id) =>
    (await transact("readonly", ({ actions }) => result(actions.getAll(logOf(id))))).map(
      ({ version, time, action }) => [version, time, action],
    ),
  tableWithCode: (code) => transact("readonly", ({ tables }) => result(tables.index("code").getKey(code))),
  saveSummaries: (summaries) =>
    transact("readwrite", async ({ tables }) => {
      for (const [id, summaryVersion, summary] of summaries) {
        const table = await result(tables.get(id));
        if (table) tables.put({ ...table, summary, summaryVersion });
      }
    }),
  summariesOf: (ids) =>
    transact("readonly", async ({ tables, actions }) => {
      const found = [];
      for (const id of ids) {
        const [table, version] = await Promise.all([
          result(tables.get(id)),
          result(actions.count(logOf(id))),
        ]);
        if (table) found.push([id, table.summaryVersion === version ? table.summary : null]);
      }
      return found;
    }),
};

/** The tables' own tokens, from an earlier release or its file, until they are players'. */
export const keptSeats = () => transact("readonly", ({ seats }) => result(seats.getAll()));

/** @param {string[]} ids */
export const dropSeats = (ids) =>
  transact("readwrite", ({ seats }) => {
    for (const id of ids) seats.delete(id);
  });

/** The oldest first. Every one of them is on this device. @returns {Promise<import("../wire.js").Profile[]>} */
export const keptPlayers = async () =>
  (await transact("readonly", ({ players }) => result(players.getAll())))
    .map(({ profile }) => JSON.parse(profile))
    .sort((a, b) => a.created - b.created);

/** How much is kept for the players. */
export const countEntries = () => transact("readonly", ({ entries }) => result(entries.count()));

/** Every game and every player, as sorry/offline/importing.py reads them. */
export function exportGames() {
  return transact("readonly", async (stores) => {
    const tables = [];
    for (const { id } of await result(stores.tables.getAll())) {
      const log = (await result(stores.actions.getAll(logOf(id)))).map(({ time, action }) => [time, action]);
      tables.push({ id, token: (await result(stores.seats.get(id)))?.token, log });
    }
    const [players, entries] = await Promise.all(
      [stores.players, stores.entries].map((each) => result(each.getAll())),
    );
    return { tables, players, entries };
  });
}
