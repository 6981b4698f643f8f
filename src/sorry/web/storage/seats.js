// The tables that this browser has a token for. There are no accounts: the token is the seat.
// The server keeps a copy of them in a cookie, which outlives the browser's storage.

import { failedWith, request } from "../hosts/api.js";
import { recall, remember } from "./storage.js";

/**
 * `title` says which game it was, once the server no longer can. `owed` is a game whose result is yet to be shown.
 * `little` marks a game for little ones, which is read aloud. `seen` is the last game and event shown here.
 * @typedef {{token: string, title?: string, owed?: number, little?: boolean, seen?: number[]}} Kept
 */

const MOST_COPIED = 100;

/** @returns {Record<string, Kept>} */
function stored() {
  return recall("tables", {});
}

export function myTables() {
  return Object.keys(stored());
}

/** @param {string} id @returns {Kept | undefined} */
export const keptAbout = (id) => stored()[id];

/**
 * @param {string} id
 * @returns {string | null}
 */
export function tokenFor(id) {
  return stored()[id]?.token ?? null;
}

/** @param {string} id @param {Partial<Kept>} facts about a table where we have a seat */
export function noteAbout(id, facts) {
  const tables = stored();
  if (tables[id]) remember("tables", { ...tables, [id]: { ...tables[id], ...facts } });
}

/**
 * @param {string} id
 * @param {string} token
 */
export function keepSeat(id, token) {
  remember("tables", { ...stored(), [id]: { ...keptAbout(id), token } });
  copySeats();
}

/** @param {string} id */
export function forgetSeat(id) {
  for (const key of ["tables", "claims"]) {
    const { [id]: _forgotten, ...rest } = /** @type {Record<string, unknown>} */ (recall(key, {}));
    remember(key, rest);
  }
  remember("forgotten", [...forgotten(), id]);
  copySeats();
}

/** Seats given up here that may still be in the cookie. @returns {string[]} */
const forgotten = () => recall("forgotten", []);

let copying = Promise.resolve();

/** Brings the cookie up to date, and takes back any seat that only it still has. */
export function copySeats() {
  const copy = async () => {
    const keep = Object.entries(stored()).map(([id, { token }]) => ({ id, token }));
    const sent = forgotten();
    const forget = sent.filter((id) => !tokenFor(id)).slice(-MOST_COPIED);
    const { seats } = await request("POST kept/seats", {
      body: { keep: keep.slice(-MOST_COPIED), forget },
    });
    const since = forgotten().slice(sent.length);
    const lost = seats.filter(({ id }) => !tokenFor(id) && !since.includes(id));
    if (sent.length > 0) remember("forgotten", since);
    if (lost.length === 0) return;
    remember("tables", { ...Object.fromEntries(lost.map(({ id, token }) => [id, { token }])), ...stored() });
  };
  // It is tried again at the next visit.
  copying = copying.then(copy).catch(() => {});
  return copying;
}

/**
 * The token with which this browser asks for a place at a table. Every tab and every try has the same one, so
 * that asking twice gives one place.
 * @param {string} id
 */
export function claimFor(id) {
  /** @type {Record<string, string>} */
  const claims = recall("claims", {});
  if (claims[id]) return claims[id];
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("claims", { ...claims, [id]: token });
  return token;
}

/** The seat that an earlier try won though its answer was lost, if there is one. @param {string} id */
export async function viewWithClaim(id) {
  const token = /** @type {Record<string, string>} */ (recall("claims", {}))[id];
  const view = token ? await viewWith(id, token) : null;
  if (view) keepSeat(id, token);
  return view;
}

/**
 * The table as a token sees it, or null when the token has no place there.
 * @param {string} id
 * @returns {Promise<import("../hosts/types.js").View | null>}
 */
export async function viewWith(id, token = tokenFor(id)) {
  try {
    return token && /^[\w-]+$/.test(token) ? await request("GET tables/{id}", { id, token }) : null;
  } catch (error) {
    if (failedWith(error, 401, 404)) return null;
    throw error;
  }
}
