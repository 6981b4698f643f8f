// The reviews that this browser keeps. See docs/maintaining.md.

import { loadReplay, loadReview } from "../hosts/records.js";
import { language } from "../i18n/language.js";
import { fingerprint } from "../storage/fingerprint.js";
import { result, transactions } from "../storage/indexed-db.js";
import { last } from "../ui/lists.js";

/** @import { PlayedGame, Replay, Review } from "../hosts/wire.js" */
/** @typedef {{replay: Replay, review: Review}} Reviewed */
/** A part of Your play as earlier releases kept it, under a name. @typedef {PlayedGame & {name: string}} OldPart */

const transact = transactions("sorry coach", 1, ["reviews", "parts"], (database) => {
  database.createObjectStore("reviews");
  database.createObjectStore("parts", { keyPath: "id" });
});

/** The same for a game however it is opened, and whatever its players are called. @param {Replay} replay */
export const keyOf = ({ position, hands, events }) =>
  fingerprint(JSON.stringify([position, hands, events.map(({ move }) => move)]));

/** Reviews on their way. A game may be being counted as its review is opened. @type {Map<string, Promise<Review>>} */
const coming = new Map();

/** @param {string} key @param {string[]} params */
function fetchReview(key, params) {
  const review = coming.get(key) ?? loadReview(params).finally(() => coming.delete(key));
  coming.set(key, review);
  return review;
}

/** A finished game is reviewed once in each language. @param {string[]} params its address */
export async function reviewed(params) {
  let replay = await loadReplay(params);
  const key = `${keyOf(replay)} ${language()}`;
  const finished = replay.ended !== null;
  /** @type {Review | undefined} */
  const stored = await transact("readonly", ({ reviews }) => result(reviews.get(key))).catch(() => undefined);
  // One from before there were lessons is made again.
  const known = Object.values(stored?.players ?? {}).some((report) => report?.lessons) ? stored : undefined;
  const review = known ?? (await fetchReview(key, params));
  if (finished && !known)
    await transact("readwrite", ({ reviews }) => void reviews.put(review, key)).catch(() => {});
  // The game may have gone on meanwhile.
  if (!finished) replay = await loadReplay(params);
  replay.events.length = Math.min(replay.events.length, last(review.moments)?.n ?? 0);
  return { replay, review: { ...review, names: replay.names } };
}

/** Those that no player has been given yet. @returns {Promise<OldPart[]>} */
export const oldParts = async () => transact("readonly", ({ parts }) => result(parts.getAll()));

/** @param {OldPart[]} some */
export const dropOldParts = (some) =>
  transact("readwrite", ({ parts }) => {
    for (const { id } of some) parts.delete(id);
  });
