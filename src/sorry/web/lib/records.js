// Records: fetching a table's, reading one that the player brings, and saving one as a file.

import { request, tablePath } from "./api.js";
import { reportError } from "./dialog.js";
import { h } from "./dom.js";
import { tokenFor } from "./seats.js";

/** @import { Replay } from "./types.js" */

/**
 * @param {string} id
 * @param {string} what
 * @param {number | string} [game] the table's current game if absent
 */
function lookBack(id, what, game) {
  const query = game ? `?game=${encodeURIComponent(game)}` : "";
  return request("GET", tablePath(id, what + query), { token: tokenFor(id) });
}

/**
 * @param {string} id
 * @param {number | string} [game]
 * @returns {Promise<Replay>}
 */
export function fetchReplay(id, game) {
  return lookBack(id, "replay", game);
}

/**
 * A file is sent as its bytes, because only the server's reader knows every encoding it may be in.
 * @param {string | Blob} record
 * @returns {Promise<Replay>}
 */
export function readRecord(record) {
  return request("POST", "replays", { body: record instanceof Blob ? record : { record } });
}

/**
 * Saves a table's record as a file, or says why it cannot.
 * @param {string} id
 * @param {number} [game]
 */
export function downloadRecord(id, game) {
  return lookBack(id, "record", game).then(saveRecord, reportError);
}

/** @param {string} record */
export function saveRecord(record) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString();
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: `sorry-${local.slice(0, 16).replace("T", "-").replace(":", "")}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
