// Keeps Back useful: a page that only passes you on leaves nothing in the browser's history.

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
