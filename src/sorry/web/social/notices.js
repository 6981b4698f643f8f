// Banners that float over a table. None takes the focus or blocks play: each waits to be answered.

import { button } from "../lib/controls.js";
import { toast } from "../lib/dialog.js";
import { h, loadStyle } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { nameOf } from "../lib/words.js";
import { isMember } from "./presence.js";
import { takeBackBanner } from "./takeback.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @typedef {{icon: IconName, title: string, text: string, actions?: HTMLElement[], id?: unknown}} Banner */

await loadStyle(new URL("notices.css", import.meta.url));

/** @type {Banner} */
const OFFLINE = {
  icon: "offline",
  title: "You are offline. Reconnecting…",
  text: "Your seat and the game are safe.",
};

/** @param {Connection} connection */
export function floatNotices(connection) {
  const region = h("section", { class: "notices", "aria-label": "Notices", "aria-live": "polite" });
  const shown = new Shown(region);
  /** @type {number | undefined} */
  let lastNotice;
  let unseated = false;
  /** The event count at which the player chose to wait for somebody who is away. */
  let waitingAt = -1;

  /** @returns {Banner | null} */
  function unseatedBanner() {
    if (!unseated) return null;
    const dismiss = () => {
      unseated = false;
      update();
    };
    return {
      icon: "eye",
      title: "Your seat has moved, so you are watching.",
      text: "To play here again, ask the host to reissue it.",
      actions: [button("OK", dismiss)],
    };
  }

  function update() {
    const { view, online } = connection;
    if (!online || !view) return shown.set([!online && OFFLINE]);
    const wait = () => {
      waitingAt = view.event_count;
      update();
    };
    const away = waitingAt !== view.event_count && awayBanner(connection, wait);
    shown.set([unseatedBanner(), takeBackBanner(connection) ?? loanBanner(connection) ?? away]);
  }

  connection.on("online", update);
  connection.on("unseated", () => {
    unseated = true;
  });
  connection.on("view", ({ notice }) => {
    // What happened before we came is not news.
    if (notice && lastNotice !== undefined && notice.id !== lastNotice) toast(notice.text);
    lastNotice = notice?.id ?? lastNotice ?? -1;
    update();
  });
  return region;
}

/**
 * @param {Connection} connection
 * @param {() => void} wait
 * @returns {Banner | null}
 */
function awayBanner(connection, wait) {
  const { view } = connection;
  const seat = view.seats.find(({ colour }) => colour === view.board.turn);
  if (view.status !== "playing" || !isMember(view) || !seat?.away || seat.lent) return null;
  if (view.you.colours.includes(seat.colour)) return null;
  const lend = () => connection.post(`seats/${seat.colour}/loan`);
  return {
    id: `${seat.colour} ${view.event_count}`,
    icon: "person",
    title: `${nameOf(view, seat.colour)} is away.`,
    text: "The computer can play until they return.",
    actions: [button("Let it play", lend), button("Wait", wait)],
  };
}

/**
 * @param {Connection} connection
 * @returns {Banner | null}
 */
function loanBanner(connection) {
  const { view } = connection;
  const seat = view.seats.find(({ colour, lent }) => lent && view.you.colours.includes(colour));
  if (!seat || view.status === "over") return null;
  const reclaim = () => connection.send("DELETE", `seats/${seat.colour}/loan`);
  return {
    id: seat.colour,
    icon: "bot",
    title: `The computer is playing for ${nameOf(view, seat.colour)}.`,
    text: "",
    actions: [button("Take the seat back", reclaim)],
  };
}

/** Leaves a banner alone while its words stay the same, so that it is announced once and keeps the focus. */
class Shown {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #region;
  /** @type {EventTarget | null} */
  #cameFrom = null;

  /** @param {HTMLElement} region */
  constructor(region) {
    this.#region = region;
    region.addEventListener("focusin", ({ relatedTarget }) => {
      if (!region.contains(/** @type {Node | null} */ (relatedTarget))) this.#cameFrom = relatedTarget;
    });
  }

  /** @param {(Banner | false | null)[]} banners */
  set(banners) {
    const wanted = new Map(
      banners.filter((each) => !!each).map((each) => [`${each.id} ${each.title} ${each.text}`, each]),
    );
    for (const [key, element] of this.#elements) {
      if (wanted.has(key)) continue;
      const focused = element.contains(document.activeElement);
      element.remove();
      this.#elements.delete(key);
      if (focused) /** @type {HTMLElement | null} */ (this.#cameFrom)?.focus({ preventScroll: true });
    }
    for (const [key, banner] of wanted) {
      if (!this.#elements.has(key)) this.#elements.set(key, this.#region.appendChild(draw(banner)));
    }
  }
}

/** @param {Banner} banner */
function draw({ icon: name, title, text, actions = [] }) {
  return h(
    "div",
    { class: "banner" },
    icon(name),
    h("p", { class: "two-lines" }, h("strong", null, title), text && h("span", { class: "small" }, text)),
    actions.length > 0 && h("div", { class: "row" }, actions),
  );
}
