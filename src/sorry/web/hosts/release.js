// Notices that the server was upgraded after this page was opened, and reloads when nobody is in the middle of
// anything. A page with no server has no release here: its service worker keeps it whole.

import { ownName } from "../storage/storage.js";

const OURS = document.querySelector("meta[name=release]")?.getAttribute("content");
const TRIED = ownName("sorry.reloaded-for");
const AT_REST = ".hero-words, .table[data-state=waiting], .table[data-state=over]";
const IN_USE = "dialog[open], input:focus, select:focus, textarea:focus";
const LOOK_EVERY_MS = 250;
const FRESH_MS = 2000;
const PATIENCE_MS = 3000;

let theirs = "";
let heardAt = Date.now();

/** The releases that this tab has reloaded for. Once each, or servers of two releases would make a loop. */
const tried = () => sessionStorage.getItem(TRIED) ?? "";

/** @param {Response} answer any from the API */
export function noteRelease(answer) {
  const release = answer.headers.get("Sorry-Release");
  if (!OURS || !release) return;
  heardAt = Date.now();
  try {
    if (theirs || release === OURS || tried().includes(release)) return;
    sessionStorage.setItem(TRIED, tried());
  } catch {
    // Where storage is refused, a reload would lose the seats.
    return;
  }
  theirs = release;
  setInterval(() => isAtRest() && reloadIfOutdated(), LOOK_EVERY_MS);
}

/** The server may be restarting, so what it last said no longer holds. */
export function doubtRelease() {
  heardAt = 0;
}

/** Asks the server, unless it has only just answered. */
export async function isOutdated() {
  if (OURS && !theirs && Date.now() - heardAt > FRESH_MS) {
    const givingUp = new Promise((wake) => setTimeout(wake, PATIENCE_MS));
    await Promise.race([fetch("api/health").then(noteRelease, () => {}), givingUp]);
  }
  return Boolean(theirs);
}

function isAtRest() {
  const ends = (/** @type {Animation} */ { effect }) => effect?.getTiming().iterations !== Infinity;
  const moving = document.getAnimations().some((each) => each.playState === "running" && ends(each));
  return document.querySelector(AT_REST) && !document.querySelector(IN_USE) && !moving;
}

/** Says whether it does. */
export function reloadIfOutdated() {
  if (!theirs || tried().includes(theirs)) return false;
  sessionStorage.setItem(TRIED, `${tried()} ${theirs}`);
  location.reload();
  return true;
}
