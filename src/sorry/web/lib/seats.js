// The tables that this browser has a token for. There are no accounts: the token is the seat.

import { failedWith, request, tablePath } from "./api.js";
import { recall, remember } from "./storage.js";

/** @returns {Record<string, {token: string}>} */
function stored() {
  return recall("tables", {});
}

export function myTables() {
  return Object.keys(stored());
}

/**
 * @param {string} id
 * @returns {string | null}
 */
export function tokenFor(id) {
  return stored()[id]?.token ?? null;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function keepSeat(id, token) {
  remember("tables", { ...stored(), [id]: { token } });
}

/** @param {string} id */
export function forgetSeat(id) {
  const { [id]: _forgotten, ...rest } = stored();
  remember("tables", rest);
}

/**
 * The table as a token sees it, or null when the token has no place there.
 * @param {string} id
 * @returns {Promise<import("./types.js").View | null>}
 */
export async function viewWith(id, token = tokenFor(id)) {
  try {
    return token && /^[\w-]+$/.test(token) ? await request("GET", tablePath(id), { token }) : null;
  } catch (error) {
    if (failedWith(error, 401, 404)) return null;
    throw error;
  }
}

/** The name that the owner of this device last played under. */
export function myName() {
  return recall("name", "");
}

/** @param {string} name */
export function keepMyName(name) {
  remember("name", name.trim());
}
