// Making, listing and deleting this browser's tables.

import { listed, t } from "../i18n/language.js";
import { nameOf } from "../i18n/words.js";
import { forgetSeat, keepSeat, keptAbout, myTables, noteAbout, tokenFor } from "../storage/seats.js";
import { failedWith, request } from "./api.js";

/** @import { TableFacts } from "./types.js" */
/** @import { NewTable, Summary } from "./wire.js" */

const SUMMARIES_AT_ONCE = 200;

/** Makes a table, and goes to it. @param {NewTable} table @param {Parameters<typeof noteAbout>[1]} [notes] */
export async function startTable(table, notes) {
  const { id, token } = await request("POST tables", { body: table });
  keepSeat(id, token);
  if (notes) noteAbout(id, notes);
  location.assign(`#/table/${id}`);
}

/** Keeps a few words on a table, by which to name it when it has gone. @param {TableFacts} table */
export function noteTitle(table) {
  const seated = table.seats.filter(({ kind }) => kind !== "open");
  const title = listed(seated.map(({ colour }) => nameOf(table, colour)));
  if (title !== keptAbout(table.id)?.title) noteAbout(table.id, { title });
}

/** @param {string} id @param {string} why */
function goneWords(id, why) {
  const players = keptAbout(id)?.title;
  return players ? t("gone-game-of", { players, why }) : t("gone-game", { why });
}

/** Forgets a table that is gone, and returns the news, which is therefore told once. @param {string} id @param {string} why */
function forgetGone(id, why) {
  const words = goneWords(id, why);
  forgetSeat(id);
  return words;
}

/**
 * Our tables, the most recently played first. The tokens of those that the server has never had are kept: it
 * may only have been started on another data folder.
 * @param {string[]} ids
 * @param {(news: string, damaged?: string) => void} [onGone] hears of each that was deleted or has expired, and gets the id of one that is damaged
 * @returns {Promise<Summary[]>}
 */
export async function listTables(ids = myTables(), onGone = undefined) {
  const remembered = ids.map((id) => ({ id, token: tokenFor(id) }));
  /** @type {Summary[]} */
  const found = [];
  while (remembered.length > 0) {
    const body = { tables: remembered.splice(0, SUMMARIES_AT_ONCE) };
    const { tables, endings, damaged } = await request("POST summaries", { body });
    found.push(...tables);
    if (onGone) for (const [id, why] of Object.entries(endings)) onGone(forgetGone(id, why));
    for (const id of damaged) onGone?.(goneWords(id, "damaged"), id);
  }
  found.forEach(noteTitle);
  return found.sort((a, b) => b.updated - a.updated);
}

/** Gives up a guest's seats, so that the others know. @param {TableFacts} table */
export async function leaveTable({ id, you }) {
  try {
    for (const colour of you.colours)
      await request("DELETE tables/{id}/seats/{colour}", { id, colour, token: tokenFor(id) });
  } catch (error) {
    if (!failedWith(error, 401, 404)) throw error;
  }
  forgetSeat(id);
}

/** @param {string} id */
export async function deleteTable(id) {
  try {
    await request("DELETE tables/{id}", { id, token: tokenFor(id) });
  } catch (error) {
    if (!failedWith(error, 404)) throw error;
  }
  forgetSeat(id);
}
