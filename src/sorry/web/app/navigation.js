// Going from page to page. A page that only passes you on leaves nothing in the browser's history.

/** Each entry notes the address of the one before it, which a browser does not tell. @param {string | null} before */
function noteBefore(before) {
  if (!history.state) history.replaceState({ before }, "");
}

noteBefore(null);
addEventListener("hashchange", ({ oldURL }) => noteBefore(new URL(oldURL).hash || "#/"));

/** Shows another page in this one's place. @param {string} address such as "#/table/ID" */
export function passOn(address) {
  const oldURL = location.href;
  history.replaceState(history.state, "", address);
  // With the same page twice in a row, Back would seem to do nothing.
  if (history.state?.before === address) history.back();
  dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL: location.href }));
}

/** What a page is in the middle of, for its redrawing in another language. @type {Map<string, () => unknown>} */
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
