// What a page was in the middle of, carried over its redrawing in another language.

/** @type {Map<string, () => unknown>} */
const sources = new Map();
/** @type {Map<string, unknown>} */
let carried = new Map();

/** Call it as a page is about to be drawn. @param {boolean} isSamePage */
export function turnPage(isSamePage) {
  carried = new Map(isSamePage ? [...sources].map(([name, read]) => [name, read()]) : []);
  sources.clear();
}

/** Gives what the page's last drawing held, and notes where this one will. @template T @param {string} name @param {() => T} read */
export function carry(name, read) {
  sources.set(name, read);
  return /** @type {T | undefined} */ (carried.get(name));
}
