// This device's language, and every word that the page says in it. See docs/maintaining.md.

import { recall, remember } from "../storage/storage.js";
import { Catalogue, plain } from "./fluent.js";

/** @import { Param, Params, Phrase } from "./fluent.js" */
/** @import { Messages } from "./messages.js" */

/** Each language's own name, by its tag. English is first. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(
  document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "{}",
);

const PATIENCE_MS = 15000;

let catalogue = new Catalogue("en", {});
/** @type {AbortController | undefined} */
let loading;

let onWorded = () => {};
/** Resolves when the first catalogue has arrived. @type {Promise<void>} */
export const whenWorded = new Promise((resolve) => {
  onWorded = resolve;
});

export const language = () => catalogue.language;

/** "de" for "de-AT". @param {string} tag */
export const baseOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** This language as the device's owner has it, such as "es-MX", for dates and voices. */
export const regionalLanguage = () =>
  navigator.languages.find((tag) => baseOf(tag) === baseOf(language())) ?? language();

/** The one that was chosen here, or else the browser's favourite among ours. */
function wanted() {
  const tags = Object.keys(LANGUAGES);
  for (const wish of [recall("language", ""), ...navigator.languages]) {
    const found =
      tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ??
      tags.find((tag) => baseOf(tag) === baseOf(wish));
    if (found) return found;
  }
  return tags[0];
}

/** Fetches a catalogue, and speaks from it. If that fails, or another is asked for first, the language stays. */
export async function loadLanguage(tag = wanted()) {
  loading?.abort();
  const ours = new AbortController();
  loading = ours;
  setTimeout(() => ours.abort(), PATIENCE_MS);
  const answer = await fetch(new URL(`../words/${tag}.json`, import.meta.url), { signal: ours.signal });
  catalogue = new Catalogue(tag, await answer.json());
  document.documentElement.lang = tag;
  onWorded();
}

/** Remembers the choice, and fires "wordschange" on the window. @param {string} tag */
export async function chooseLanguage(tag) {
  const loaded = loadLanguage(tag);
  const ours = loading;
  try {
    await loaded;
  } catch (error) {
    if (loading === ours) throw error;
    return;
  }
  remember("language", tag);
  dispatchEvent(new Event("wordschange"));
}

/** A message whose code is put together, to pass to another. @param {string} code @param {Params} params @returns {Phrase} */
export const phraseOf = (code, params = {}) => ({ code, params });

/** The text of a message whose code is put together. @param {string} code @param {Params} [params] */
export const lookUp = (code, params) => plain(catalogue.format(phraseOf(code, params)));

/** A message, to pass to another. @type {<K extends keyof Messages>(code: K, ...params: Messages[K]) => Phrase} */
export const phrase = phraseOf;

/** A message's text. @type {<K extends keyof Messages>(code: K, ...params: Messages[K]) => string} */
export const t = lookUp;

/**
 * A message with elements among its parameters, as children for `h`.
 * @template {keyof Messages} K @param {K} code @param {Messages[K]} params
 */
export const rich = (code, ...params) => catalogue.format(phraseOf(code, params[0]));

/** "Ann, Bo and Cy". @param {Param} items */
export const listed = (items) => plain(catalogue.list(items));

/** @param {number} value */
export const number = (value, digits = 0) =>
  value.toLocaleString(language(), { minimumFractionDigits: digits, maximumFractionDigits: digits });
