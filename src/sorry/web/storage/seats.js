// What this browser notes about the tables where its players sit. The host has the list itself.

import { failedWith, request } from "../hosts/api.js";
import { deviceToken, randomWord, whoIsPlaying } from "./device.js";
import { recall, remember } from "./storage.js";

/**
 * `title` says which game it was, once the server no longer can. `owed` is a game whose result is yet to be shown.
 * `little` marks a game for little ones, which is read aloud. `seen` is the last game and event shown here.
 * `token` is the table's own, from a link or an earlier release, until hosts/old-seats.js has given it to a player.
 * @typedef {{token?: string, title?: string, owed?: number, little?: boolean, seen?: number[]}} Kept
 */

/** @returns {Record<string, Kept>} */
const stored = () => recall("tables", {});

/** Tokens with which a place was asked for. The answer may have been lost. @returns {Record<string, string>} */
const claims = () => recall("claims", {});

/** Who opened each table in this tab, where they stay even if another tab changes who is playing. @type {Map<string, string | null>} */
const openedBy = new Map();

export const myTables = () => Object.keys(stored());

/** @param {string} id @returns {Kept | undefined} */
export const keptAbout = (id) => stored()[id];

/** Null where we only watch. @param {string} id */
export function tokenFor(id) {
  const kept = keptAbout(id);
  return kept ? (kept.token ?? deviceToken(openedBy.get(id) ?? undefined)) : null;
}

/** @param {string} id */
export const sitAsWhoIsPlaying = (id) => openedBy.set(id, whoIsPlaying());

/** @param {string} id @param {Kept} facts about a table where we have a seat */
export function noteAbout(id, facts) {
  if (keptAbout(id)) keepSeats({ [id]: facts });
}

/** @param {Record<string, Kept>} facts by table */
export function keepSeats(facts) {
  const tables = stored();
  const before = JSON.stringify(tables);
  for (const [id, each] of Object.entries(facts)) tables[id] = { ...tables[id], ...each };
  if (JSON.stringify(tables) !== before) remember("tables", tables);
}

/** @param {string} key @param {string} id */
function forget(key, id) {
  const { [id]: forgotten, ...rest } = /** @type {Record<string, unknown>} */ (recall(key, {}));
  if (forgotten) remember(key, rest);
}

/** @param {string} id */
export function forgetSeat(id) {
  forget("tables", id);
  forget("claims", id);
}

/** The tables' own tokens that are still here. */
export function oldSeats() {
  const held = Object.entries(stored()).flatMap(([id, { token }]) => (token ? [[id, token]] : []));
  return Object.entries({ ...claims(), ...Object.fromEntries(held) }).map(([id, token]) => ({
    id,
    token: String(token),
  }));
}

/** Those of which nothing is noted yet. @param {{id: string, token: string}[]} seats */
export const addOldSeats = (seats) =>
  keepSeats(
    Object.fromEntries(seats.filter(({ id }) => !keptAbout(id)).map(({ id, token }) => [id, { token }])),
  );

/** @param {{id: string, token: string}} seat one that is a player's now, or nobody's */
export function dropToken({ id, token }) {
  if (keptAbout(id)?.token === token) noteAbout(id, { token: undefined });
  if (claims()[id] === token) forget("claims", id);
}

/** Every tab and every try has the same one, so that asking twice gives one place. @param {string} id */
export function claimFor(id) {
  if (!claims()[id]) remember("claims", { ...claims(), [id]: randomWord() });
  return claims()[id];
}

/**
 * The table as a token sees it, or null when the token has no place there.
 * @param {string} id
 * @returns {Promise<import("../hosts/types.js").View | null>}
 */
export async function viewWith(id, token = tokenFor(id)) {
  try {
    return token ? await request("GET tables/{id}", { id, token }) : null;
  } catch (error) {
    if (failedWith(error, 401, 404)) return null;
    throw error;
  }
}
