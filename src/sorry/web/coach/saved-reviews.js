// The reviews that this browser keeps, and what "Your play" needs of each. See docs/maintaining.md.

import { loadReplay, loadReview } from "../hosts/records.js";
import { language } from "../i18n/language.js";
import { colourName } from "../i18n/words.js";
import { fingerprint } from "../storage/fingerprint.js";
import { result, transactions } from "../storage/indexed-db.js";
import { last } from "../ui/lists.js";

/** @import { Performance, Replay, Review } from "../hosts/wire.js" */
/** @typedef {{replay: Replay, review: Review}} Reviewed */
/** @typedef {{number: number, position: string, seen: string}} Choice where a mistake was made */
/**
 * One person's part in one game. `name` is empty for somebody who played alone, with no name.
 * `source` is the table and game that it came from, and a `hidden` one is left out and not fetched again.
 * @typedef {{id: string, source: string, when: number, name: string, performance: Performance, choices: Choice[], hidden?: boolean}} Part
 */

const transact = transactions("sorry coach", 1, ["reviews", "parts"], (database) => {
  database.createObjectStore("reviews");
  database.createObjectStore("parts", { keyPath: "id" });
});

/** The same for a game however it is opened, and whatever its players are called. @param {Replay} replay */
const keyOf = ({ position, hands, events }) =>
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

/** A colour at a source has one part at most. @param {Pick<Part, "id" | "source">} part */
const slotOf = ({ id, source }) => `${source} ${last(id.split(" "))}`;

/** @param {Reviewed} game @param {string} colour @param {boolean} alone */
function partOf({ replay, review }, colour, alone) {
  // One for each of the performance's mistakes, in its order.
  const choices = [...review.moments, ...review.undone]
    .filter((each) => each.colour === colour && each.choice?.better && !each.choice.left_out)
    .map((each) => {
      const { position, seen } = "n" in each ? (replay.events[each.n - 2] ?? replay) : each;
      return { number: each.number, position, seen };
    });
  const name = alone && replay.names[colour] === colourName(colour) ? "" : replay.names[colour];
  return { id: `${keyOf(replay)} ${colour}`, name, performance: review.performances[colour], choices };
}

/** Counts a table's game as the own of whoever played these colours. @param {Reviewed} game @param {string[]} colours @param {{source: string, when: number}} origin */
export const keepPlayed = (game, colours, origin) =>
  transact("readwrite", async ({ parts }) => {
    for (const colour of colours.filter((each) => game.review.performances[each])) {
      const part = { ...partOf(game, colour, colours.length === 1), ...origin };
      const same = await result(parts.get(part.id));
      if (!same) parts.put(part);
      // The same game from elsewhere counts once, and is not fetched again.
      else if (same.source !== origin.source)
        parts.put({ ...origin, id: slotOf(part), name: "", hidden: true });
    }
  });

/** Adds those that are not here yet. @param {Part[]} some */
export const addParts = (some) =>
  transact("readwrite", async ({ parts }) => {
    const here = new Set((await result(parts.getAll())).flatMap((part) => [part.id, slotOf(part)]));
    for (const part of some) if (!here.has(part.id) && !here.has(slotOf(part))) parts.put(part);
  });

/**
 * For an opened record, which does not say who played: each colour can be claimed, and given up again.
 * @param {Reviewed} game @param {string} source
 */
export async function claimsOn(game, source) {
  const idOf = (/** @type {string} */ colour) => `${keyOf(game.replay)} ${colour}`;
  const counted = new Set(
    (await keptParts().catch(() => [])).filter(({ hidden }) => !hidden).map(({ id }) => id),
  );
  const has = (/** @type {string} */ colour) => counted.has(idOf(colour));
  /** @param {string} colour */
  const flip = async (colour) => {
    const others = Object.keys(game.replay.names).filter(has);
    if (counted.delete(idOf(colour)))
      return transact("readwrite", ({ parts }) => void parts.delete(idOf(colour)));
    const part = { ...partOf(game, colour, others.length === 0), source, when: Date.now() / 1000 };
    await transact("readwrite", ({ parts }) => void parts.put(part));
    counted.add(idOf(colour));
  };
  return { has, flip };
}

/** The oldest first. @returns {Promise<Part[]>} */
export const keptParts = async () =>
  (await transact("readonly", ({ parts }) => result(parts.getAll()))).sort((a, b) => a.when - b.when);

/** @param {Part[]} some */
export const hideParts = (some) =>
  transact("readwrite", ({ parts }) => {
    for (const { id, source, when } of some) parts.put({ id, source, when, name: "", hidden: true });
  });

/** Each person's parts, whoever has played most first. Letter case makes no second person. @param {Part[]} parts */
export function byPerson(parts) {
  /** @type {Map<string, Part[]>} */
  const people = new Map();
  for (const part of parts.filter(({ hidden }) => !hidden))
    people.set(part.name.toLowerCase(), [...(people.get(part.name.toLowerCase()) ?? []), part]);
  return new Map([...people].sort(([, a], [, b]) => b.length - a.length));
}
