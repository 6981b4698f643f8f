// Records: fetching a table's, reading one that the player brings, and saving one as a file.

import { t } from "../i18n/language.js";
import { fingerprint } from "../storage/fingerprint.js";
import { tokenFor } from "../storage/seats.js";
import { recall, remember } from "../storage/storage.js";
import { reportError } from "../ui/dialog.js";
import { PlainError } from "../ui/errors.js";
import { base64, saveFile } from "../ui/files.js";
import { request } from "./api.js";
import { findSeat } from "./tables.js";

/** @import { Replay } from "./wire.js" */

/** Stands in an address in place of a table's id. The record's fingerprint follows, or else it is the last opened. */
export const OPENED = "record";
const RECORDS_KEPT = 20;
// The server's own limit is lower. This one saves loading a film that was chosen by mistake.
const LARGEST_FILE = 2_000_000;
// A review takes seconds, and may wait for others.
const REVIEW_PATIENCE_MS = 120_000;

/**
 * @param {string} id
 * @param {number | string} [game] the table's current game if absent
 */
function lookBack(id, game) {
  // People who share this screen must not see each other's hands.
  return { id, token: tokenFor(id), query: { shared: true, game: game ? Number(game) : undefined } };
}

/**
 * The game that an address names: a table's id and perhaps a game's number, or an opened record.
 * @param {string[]} params
 * @returns {Promise<Replay>}
 */
export async function loadReplay([id = "", game]) {
  if (id === OPENED) return readRecord(openedRecord(game));
  await findSeat(id);
  return request("GET tables/{id}/replay", lookBack(id, game));
}

/**
 * The coach's review of the same game.
 * @param {string[]} params
 */
export async function loadReview([id = "", game]) {
  if (id !== OPENED)
    return request("GET tables/{id}/review", { ...lookBack(id, game), patience: REVIEW_PATIENCE_MS });
  return request("POST reviews", { body: { record: openedRecord(game) }, patience: REVIEW_PATIENCE_MS });
}

/** The latest first. Browsers used to keep one. @returns {string[]} */
export const openedRecords = () => recall("records", [recall("record", "")]).filter(Boolean);

/** @param {string[]} records the latest first */
export const keepRecords = (records) => remember("records", [...new Set(records)].slice(0, RECORDS_KEPT));

/** @param {string} [key] */
function openedRecord(key) {
  const record = openedRecords().find((each) => !key || fingerprint(each) === key);
  if (!record) throw new PlainError(t("no-open-record"));
  return record;
}

/**
 * Checks a record and shows it on a page. It is remembered, so that a reload does not lose it.
 * @param {string | Blob} record
 */
export async function openRecord(record, page = "replay") {
  const text = (await readRecord(record)).record;
  keepRecords([text, ...openedRecords()]);
  location.assign(`#/${page}/${OPENED}/${fingerprint(text)}`);
}

/**
 * A file is sent as its bytes, because only the server's reader knows every encoding it may be in.
 * @param {string | Blob} record
 * @returns {Promise<Replay>}
 */
async function readRecord(record) {
  if (record instanceof Blob && record.size > LARGEST_FILE) throw new PlainError(t("file-too-large"));
  const body = record instanceof Blob ? { file: await base64(record) } : { record };
  return request("POST replays", { body });
}

/**
 * Saves a table's record as a file, or says why it cannot.
 * @param {string} id
 * @param {number} [game]
 */
export function downloadRecord(id, game) {
  return request("GET tables/{id}/record", lookBack(id, game)).then(saveRecord, reportError);
}

/** @param {string} record */
export function saveRecord(record) {
  saveFile("sorry", "txt", new Blob([record], { type: "text/plain;charset=utf-8" }));
}
