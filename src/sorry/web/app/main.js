// The router. A page is a module whose `show(root, params, signal)` fills `root` and may return a clean-up
// function. `params` are the parts of the address after the page's name; `signal` aborts when the player leaves.

import { failedWith, request } from "../hosts/api.js";
import { host } from "../hosts/host.js";
import { keepDevice } from "../hosts/players.js";
import { reloadIfOutdated } from "../hosts/release.js";
import { loadLanguage, t } from "../i18n/language.js";
import { recall } from "../storage/storage.js";
import { closeDialogs } from "../ui/dialog.js";
import { h, loaded } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { hush } from "../ui/speech.js";
import { guardAgainstDoubleTaps } from "../ui/taps.js";
import { deadEnd } from "./frame.js";
import { turnPage } from "./navigation.js";

/** @typedef {{show: (root: HTMLElement, params: string[], signal: AbortSignal) => unknown}} Page */

/** @type {Map<string, () => Promise<Page>>} */
const PAGES = new Map(
  Object.entries({
    "": () => import("../pages/home.js"),
    new: () => import("../pages/setup.js"),
    table: () => import("../pages/table.js"),
    tv: () => import("../pages/table.js"),
    join: () => import("../pages/join.js"),
    seat: () => import("../pages/seat.js"),
    recover: () => import("../pages/recover.js"),
    league: () => import("../league/league.js"),
    player: () => import("../players/player.js"),
    owner: () => import("../pages/owner.js"),
    games: () => import("../pages/games.js"),
    replay: () => import("../pages/replay.js"),
    review: () => import("../coach/review.js"),
    analysis: () => import("../coach/analysis.js"),
    progress: () => import("../coach/progress.js"),
    puzzles: () => import("../coach/puzzles.js"),
    follow: () => import("../coach/follow.js"),
    learn: () => import("../pages/lesson.js"),
    rules: () => import("../pages/rules.js"),
  }),
);

const FOR_SEVERAL_DEVICES = ["join", "seat", "recover", "tv"];
const RETRY_MS = 1500;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const deviceKnown = keepDevice();
let visit = new AbortController();

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** @param {Event} [cause] */
async function route(cause) {
  if (cause?.type === "hashchange" && reloadIfOutdated()) return;
  turnPage(cause?.type === "wordschange");
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeDialogs();
  hush();
  document.body.classList.remove("has-banner");
  document.documentElement.dataset.layout = "";

  // Each visit has a root of its own, so a slow page that was left cannot draw over the next one.
  const root = h("div", null, h("p", { class: "loading", role: "status" }, t("loading")));
  const arriving = !app.querySelector("div");
  app.replaceChildren(root);
  scrollTo(0, 0);
  const [name, ...params] = location.hash.replace(/^#\/?/, "").split("/").map(decoded);
  const needsServer =
    FOR_SEVERAL_DEVICES.includes(name.toLowerCase()) || (name === "new" && params[0] === "guests");
  const load =
    needsServer && !host.can.shareTables
      ? () => import("../pages/second-device.js")
      : PAGES.get(name.toLowerCase());
  try {
    if (!load) deadEnd(root, t("no-page"), t("no-page-advice"));
    const [page] = await Promise.all([load && loaded(load()), deviceKnown]);
    if (signal.aborted) return;
    const cleanUp = await page?.show(root, params, signal);
    if (typeof cleanUp === "function") {
      if (signal.aborted) cleanUp();
      else signal.addEventListener("abort", () => cleanUp());
    }
  } catch (error) {
    if (signal.aborted || !reloadIfOutdated()) showFailure(root, error, signal);
  }
  if (!arriving && document.activeElement === document.body) {
    root.querySelector("main")?.focus({ preventScroll: true });
  }
}

/**
 * Says why a page did not open. If that is because the server is away, the page opens when it is back.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
async function showFailure(root, error, signal) {
  const serverIsAway = () =>
    request("GET health").then(
      () => false,
      (reason) => failedWith(reason, 0),
    );
  const again = h("button", { class: "button primary", onclick: () => location.reload() }, t("try-again"));
  if (!(await serverIsAway())) {
    if (!signal.aborted) deadEnd(root, t("not-opened"), messageOf(error), again);
    return;
  }
  if (signal.aborted) return;
  deadEnd(root, t("offline"), t("offline-advice"), again);
  do await new Promise((wake) => setTimeout(wake, RETRY_MS));
  while (!signal.aborted && (await serverIsAway()));
  // A reload, because a browser never asks twice for a script that failed to load.
  if (!signal.aborted) location.reload();
}

async function begin() {
  // Until there are words, the page's own few stay on show.
  while (await loadLanguage().catch(() => true)) await new Promise((wake) => setTimeout(wake, RETRY_MS));
  for (const type of ["hashchange", "wordschange"]) addEventListener(type, route);
  route();
  await deviceKnown;
  if (recall("notifications", false))
    import("../notifications/subscription.js").then(({ keepSubscribed }) => keepSubscribed()).catch(() => {});
}

guardAgainstDoubleTaps();
if (!document.documentElement.classList.contains("too-old")) begin();
