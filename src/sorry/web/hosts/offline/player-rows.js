// The lasting players' part of the games' database. sorry/players/store.py says what each of these does.

import { result } from "../../storage/indexed-db.js";

/** @typedef {[player: string, kind: string, key: string, value: string]} Entry */
/** @typedef {Record<"players" | "entries", IDBObjectStore>} Stores */

/** @param {IDBDatabase} database */
export function addPlayerStores(database) {
  database.createObjectStore("players", { keyPath: "id" });
  database
    .createObjectStore("entries", { keyPath: ["player", "kind", "key"] })
    .createIndex("key", ["kind", "key"]);
}

/** All the keys that begin so. An array sorts after every text. @param {string[]} start */
const under = (...start) => IDBKeyRange.bound(start, [...start, []]);

/** @param {Stores} stores @param {Entry[]} rows @param {boolean} replace */
export async function putEntries({ players, entries }, rows, replace) {
  for (const [player, kind, key, value] of rows) {
    if (!(await result(players.count(player)))) {
      players.transaction.abort();
      throw new DOMException("The player was removed.", "ConstraintError");
    }
    if (replace || !(await result(entries.count([player, kind, key]))))
      entries.put({ player, kind, key, value });
  }
}

/** @type {Record<string, (stores: Stores, ...parts: any[]) => Promise<unknown>>} */
export const PLAYER_READS = {
  async profilesOf({ players }, /** @type {string[]} */ ids) {
    const found = await Promise.all(ids.map((id) => result(players.get(id))));
    return found.filter(Boolean).map(({ id, profile }) => [id, profile]);
  },
  async entriesOf({ entries }, kind, /** @type {string[]?} */ players, /** @type {string[]?} */ keys) {
    const asked = keys
      ? keys.map((key) => entries.index("key").getAll([kind, key]))
      : (players ?? []).map((player) => entries.getAll(under(player, kind)));
    const found = (await Promise.all(asked.map(result))).flat();
    return found
      .filter(({ player }) => players?.includes(player) ?? true)
      .map(({ player, key, value }) => [player, kind, key, value]);
  },
};

/** @type {typeof PLAYER_READS} */
export const PLAYER_WRITES = {
  async addPlayer(stores, id, profile, rows) {
    stores.players.add({ id, profile });
    await putEntries(stores, rows, true);
  },
  async saveProfile({ players }, id, profile) {
    if (await result(players.count(id))) players.put({ id, profile });
  },
  async deletePlayer(stores, id, heir) {
    const theirs = heir ? await result(stores.entries.getAll(under(id))) : [];
    await putEntries(
      stores,
      theirs.map(({ kind, key, value }) => [heir, kind, key, value]),
      false,
    );
    stores.entries.delete(under(id));
    stores.players.delete(id);
  },
  addEntries: putEntries,
  async deleteEntries({ entries }, /** @type {Entry[]} */ rows) {
    const names = rows.map((row) => row.slice(0, 3));
    const counts = await Promise.all(names.map((name) => result(entries.count(name))));
    for (const name of names) entries.delete(name);
    return counts.filter(Boolean).length;
  },
};
