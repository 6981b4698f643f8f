// Banners that float over a table. None takes the focus or blocks play: each waits to be answered.

import { lookUp, t } from "../../i18n/language.js";
import { colourPhrase, nameOf, sentences } from "../../i18n/words.js";
import { recall } from "../../storage/storage.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/dialog.js";
import { h, loaded, loadStyle } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isMember } from "./presence.js";
import { requestBanner } from "./takeback.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { View } from "../../hosts/types.js" */
/** @import { Box } from "../../hosts/wire.js" */
/** @typedef {{icon: IconName, title: string, lead?: Node | string | null, text: string, picture?: () => Element | false, actions?: HTMLElement[], id?: unknown, forAnother?: boolean}} Banner */

loadStyle(new URL("notices.css", import.meta.url));

/** @typedef {keyof typeof ICONS} Trouble */
const ICONS = /** @type {const} */ ({ unseated: "eye", dropped: "offline" });

/** @param {Trouble} trouble @returns {Banner} */
function troubleBanner(trouble) {
  return {
    icon: ICONS[trouble],
    title: lookUp(`trouble-${trouble}`),
    text: lookUp(`trouble-${trouble}-note`),
  };
}

/** @param {Connection} connection @returns {Banner} */
function offlineBanner({ shutOut }) {
  if (shutOut) return { icon: "offline", title: t("trouble-closed"), text: shutOut };
  // Plain HTTP is the home network, where a server that is shut gives no answer at all.
  const text = sentences(t("trouble-offline-note"), !isSecureContext && t("trouble-offline-restarted"));
  return { icon: "offline", title: t("trouble-offline"), text };
}

export class Notices {
  element = h("section", { class: "notices", "aria-label": t("notices"), "aria-live": "polite" });
  #shown = new Shown(this.element);
  #connection;
  /** @type {Box | null} */
  #box = null;
  /** What the player has yet to dismiss. @type {Set<Trouble>} */
  #news = new Set();
  /** The event count at which the player chose to wait for somebody who is away. */
  #waitingAt = -1;
  /** The loans whose banners were put away, each by its seat's `since`. @type {Set<number>} */
  #knownLoans = new Set();
  /** @type {Banner | null} */
  #reopening = null;

  /** @param {Connection} connection @param {AbortSignal} signal */
  constructor(connection, signal) {
    this.#connection = connection;
    /** @type {number | undefined} */
    let lastNotice;
    connection.on("online", (online) => {
      this.#update();
      if (online) this.#askAboutGuests();
    });
    addEventListener("reachchange", () => this.#askAboutGuests(), { signal });
    connection.on("unseated", () => this.#news.add("unseated"));
    connection.on("dropped", () => this.#news.add("dropped") && this.#update());
    connection.on("view", ({ notice }) => {
      // What happened before we came is not news.
      if (notice && lastNotice !== undefined && notice.id !== lastNotice) toast(notice.text);
      lastNotice = notice?.id ?? lastNotice ?? -1;
      this.#update();
      // Guests may be back because another tab has let them in.
      if (this.#reopening) this.#askAboutGuests();
    });
  }

  /** Banners about the game wait for this. @param {Box} box */
  begin(box) {
    this.#box = box;
    this.#update();
    this.#askAboutGuests();
  }

  async #askAboutGuests() {
    if (!recall("owner", "")) return;
    const offer = await loaded(import("./network-access.js")).then(
      ({ reopening }) => reopening(),
      () => null,
    );
    this.#reopening = offer && { icon: "people", ...offer };
    if (this.element.isConnected) this.#update();
  }

  #update() {
    const connection = this.#connection;
    const { view, online } = connection;
    if (!online || !this.#box) return this.#shown.set([!online && offlineBanner(connection)]);
    const wait = () => {
      this.#waitingAt = view.event_count;
      this.#update();
    };
    const news = [...this.#news].map((trouble) => {
      const dismiss = () => this.#news.delete(trouble) && this.#update();
      return { ...troubleBanner(trouble), actions: [button(t("ok"), dismiss)] };
    });
    // Somebody who is shut out has not wandered off.
    const away = !this.#reopening && this.#waitingAt !== view.event_count && awayBanner(connection, wait);
    const loan = loanBanner(connection, this.#knownLoans, () => this.#update());
    const waiting = requestBanner(connection, this.#box) ?? loan ?? pausedBanner(view) ?? away;
    this.#shown.set([...news, this.#reopening, waiting]);
  }
}

/** @param {View} view @returns {Banner | null} */
function pausedBanner({ paused }) {
  return paused ? { icon: "pause", title: t("game-waits"), text: t("banner-paused-note") } : null;
}

/**
 * @param {Connection} connection
 * @param {() => void} wait
 * @returns {Banner | null}
 */
function awayBanner(connection, wait) {
  const { view } = connection;
  const seat = view.seats.find(({ colour }) => colour === view.board.turn);
  if (view.status !== "playing" || !isMember(view) || !seat || seat.lent) return null;
  const free = seat.kind === "open";
  const late = view.overdue === seat.colour;
  if (!(seat.away || free || late)) return null;
  if (view.you.colours.includes(seat.colour)) return null;
  const lend = () => connection.send("POST tables/{id}/seats/{colour}/loan", { colour: seat.colour });
  return {
    id: `${seat.colour} ${view.event_count}`,
    icon: "person",
    title: free
      ? t("banner-empty", { colour: colourPhrase(seat.colour) })
      : t(late ? "banner-overdue" : "banner-away", { name: nameOf(view, seat.colour) }),
    text: t(free ? "banner-empty-note" : "banner-away-note"),
    actions: [button(t("banner-let-it-play"), lend), button(t("banner-wait"), wait)],
  };
}

/**
 * Somebody else who plays at this screen can put the banner away, since it may lie over their cards.
 * @param {Connection} connection
 * @param {Set<number>} known
 * @param {() => void} update
 * @returns {Banner | null}
 */
function loanBanner(connection, known, update) {
  const { view } = connection;
  const here = view.seats.filter(({ colour }) => view.you.colours.includes(colour));
  const inUse = !view.paused && here.some(({ lent }) => !lent);
  const seat = here.find(({ lent, since }) => lent && !(inUse && known.has(since)));
  if (!seat || view.status === "over") return null;
  const reclaim = button(t("seat-reclaim"), () =>
    connection.send("DELETE tables/{id}/seats/{colour}/loan", { colour: seat.colour }),
  );
  /** @type {Banner} */
  const banner = {
    id: seat.colour,
    icon: "bot",
    title: t("news-lent", { name: nameOf(view, seat.colour) }),
    text: "",
    actions: [reclaim],
  };
  if (view.paused) {
    const text = t("banner-waits-for-you-note");
    return { ...banner, title: t("banner-waits-for-you"), text };
  }
  if (!inUse) return banner;
  const dismiss = button(t("ok"), () => known.add(seat.since) && update());
  return {
    ...banner,
    text: t("banner-come-back"),
    forAnother: true,
    actions: [reclaim, dismiss],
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
    document.body.classList.toggle("has-banner", wanted.size > 0);
    for (const [key, banner] of wanted) {
      if (!this.#elements.has(key)) this.#elements.set(key, this.#region.appendChild(draw(banner)));
    }
  }
}

/** @param {Banner} banner */
function draw({ icon: name, title, lead, text, picture, actions = [], forAnother }) {
  return h(
    "div",
    { class: forAnother ? "banner for-another" : "banner" },
    picture?.() || icon(name),
    h(
      "p",
      { class: "two-lines" },
      h("strong", null, title),
      text && h("span", { class: "small" }, lead && [lead, " "], text),
    ),
    actions.length > 0 && h("div", { class: "row" }, actions),
  );
}
