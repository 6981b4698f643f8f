// Counts a table's game in "Your play" as it ends, since somebody else may delete the table.

import { host } from "../hosts/host.js";
import { ownTable } from "../hosts/tables.js";
import { loaded } from "../ui/dom.js";

/** @type {Set<string>} */
const ended = new Set();

/** A game that fails here is counted in Your play, or before it is deleted. @param {string} id */
async function count(id) {
  const [{ countGames }, table] = await Promise.all([loaded(import("./counting.js")), ownTable(id)]);
  if (table) await countGames([table]);
}

/** @param {import("../hosts/types.js").View} view */
export function countAtEnd({ id, game, status, you }) {
  // If it is not shared nobody else can delete it, and a review would hold up the next game.
  if (!host.can.shareTables || status !== "over" || you.colours.length === 0 || ended.has(`${id}/${game}`))
    return;
  ended.add(`${id}/${game}`);
  count(id).catch(() => {});
}
