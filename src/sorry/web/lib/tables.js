// Making, listing and deleting this browser's tables.

import { failedWith, request, tablePath } from "./api.js";
import { forgetSeat, keepSeat, myTables, tokenFor } from "./seats.js";

/** @import { Summary, Ticket } from "./types.js" */

const SUMMARIES_AT_ONCE = 200;

/**
 * Keeps a ticket's token, and goes to its table.
 * @param {Ticket} ticket
 */
export function sitDown({ id, token }) {
  keepSeat(id, token);
  location.assign(`#/table/${id}`);
}

/** @param {object} table the body of `POST /api/tables` */
export async function startTable(table) {
  sitDown(await request("POST", "tables", { body: table }));
}

/**
 * Our tables, the most recently played first. The tokens of those that the server does not know are kept: it
 * may only have been started on another data folder.
 * @returns {Promise<Summary[]>}
 */
export async function listTables(ids = myTables()) {
  const remembered = ids.map((id) => ({ id, token: tokenFor(id) }));
  /** @type {Summary[]} */
  const found = [];
  while (remembered.length > 0) {
    const body = { tables: remembered.splice(0, SUMMARIES_AT_ONCE) };
    found.push(...(await request("POST", "summaries", { body })).tables);
  }
  return found.sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export async function deleteTable(id) {
  try {
    await request("DELETE", tablePath(id), { token: tokenFor(id) });
  } catch (error) {
    if (!failedWith(error, 404)) throw error;
  }
  forgetSeat(id);
}
