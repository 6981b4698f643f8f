// IndexedDB, as promises.

import { ownName } from "./storage.js";

/** A store that is empty until the database has inherited. */
const INHERITED = "inherited";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const ending = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @typedef {(database: IDBDatabase, version: number) => void} Upgrade brings it to that version from the one before */

/** @param {string} name @param {number} version @param {Upgrade} upgrade */
function connect(name, version, upgrade) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (let next = oldVersion + 1; next <= version; next += 1) upgrade(request.result, next);
  };
  return result(request);
}

/**
 * Earlier releases kept one database for all the sites of an origin. Each site copies it once, and leaves it for
 * the others. A store whose rows do not hold their keys is only a cache.
 * @param {IDBDatabase} database @param {() => Promise<IDBDatabase>} openShared
 */
async function inherit(database, openShared) {
  if (await result(database.transaction(INHERITED).objectStore(INHERITED).count())) return;
  const shared = await openShared();
  const reading = shared.transaction([...shared.objectStoreNames]);
  const stores = [...shared.objectStoreNames]
    .map((name) => reading.objectStore(name))
    .filter(({ keyPath }) => keyPath);
  const rows = await Promise.all(stores.map((store) => result(store.getAll())));
  shared.close();
  const writing = database.transaction([...database.objectStoreNames], "readwrite", { durability: "strict" });
  const copy = async () => {
    // Another tab may have been quicker.
    if (await result(writing.objectStore(INHERITED).count())) return;
    writing.objectStore(INHERITED).put(true, 0);
    for (const [index, { name }] of stores.entries())
      for (const row of rows[index]) writing.objectStore(name).put(row);
  };
  await Promise.all([copy(), ending(writing)]);
}

/**
 * Gives a function that does some work in one transaction, and resolves once that is on the disk.
 * @template {string} S @param {string} name @param {number} version @param {S[]} stores
 * @param {Upgrade} upgrade
 */
export function transactions(name, version, stores, upgrade) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;

  async function open() {
    const database = await connect(ownName(name), version, (made, next) => {
      upgrade(made, next);
      if (next === 1) made.createObjectStore(INHERITED);
    });
    database.onclose = database.onversionchange = () => {
      opened = undefined;
      database.close();
    };
    await inherit(database, () => connect(name, 1, upgrade));
    return database;
  }

  /** @template T @param {IDBTransactionMode} mode @param {(stores: Record<S, IDBObjectStore>) => T} work */
  return async (mode, work) => {
    let transaction;
    try {
      opened ??= open();
      transaction = (await opened).transaction(stores, mode, { durability: "strict" });
    } catch (error) {
      opened = undefined;
      throw error;
    }
    const ended = ending(transaction);
    const byName = Object.fromEntries(stores.map((each) => [each, transaction.objectStore(each)]));
    return (await Promise.all([work(/** @type {Record<S, IDBObjectStore>} */ (byName)), ended]))[0];
  };
}
