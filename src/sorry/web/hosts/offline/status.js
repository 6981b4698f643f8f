// What the page says of its engine and its storage, over whatever screen is open.

import { lookUp, t, whenWorded } from "../../i18n/language.js";
import { fill, h, loadStyle } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";

loadStyle(new URL("offline.css", import.meta.url));

const region = document.body.appendChild(h("section", { class: "engine-status" }));
const bar = h("progress", { max: 1 });
const words = h("span", { role: "status" });
const waiting = h("label", { class: "engine-waiting panel" }, words, bar);
/** @type {Map<string, HTMLElement>} */
const troubles = new Map();

/** @param {{part: string, share: number, stalled: boolean} | null} loading */
export async function showWaiting(loading) {
  await whenWorded;
  if (!loading) return waiting.remove();
  const text = loading.stalled ? t("engine-stalled") : lookUp(`engine-loading-${loading.part}`);
  if (words.textContent !== text) words.textContent = text;
  // Once everything is here, how long starting takes is not known.
  if (loading.share < 1) bar.value = loading.share;
  else bar.removeAttribute("value");
  if (!waiting.isConnected) region.append(waiting);
}

/** @param {"engine" | "storage"} subject @param {string | null} code of the message, or null when all is well */
export async function showTrouble(subject, code) {
  await whenWorded;
  const note = troubles.get(subject) ?? h("div", { class: "engine-trouble panel", role: "alert" });
  troubles.set(subject, note);
  if (!code) note.remove();
  if (!code || (note.isConnected && note.dataset.code === code)) return;
  note.dataset.code = code;
  fill(
    note,
    h("p", null, lookUp(code), " ", code === "engine-old" && serverLink()),
    iconButton("close", t("close"), () => note.remove()),
  );
  region.append(note);
}

/** To the server that the build named, if it named one. */
export function serverLink() {
  const href = document.querySelector("meta[name=server]")?.getAttribute("content");
  return href ? h("a", { href }, t("several-open-server")) : null;
}
