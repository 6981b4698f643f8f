// A table as this browser sees it: always the newest view, through lost sockets and server restarts.

import { language } from "../i18n/language.js";
import { forgetSeat, tokenFor } from "../storage/seats.js";
import { last } from "../ui/lists.js";
import { ApiError, failedWith, request } from "./api.js";
import { host } from "./host.js";

/** @import { TableEvent, View } from "./types.js" */
/** @import { Reaction, Routes } from "./wire.js" */
/**
 * "unseated": our seat was given a new token, and we now only watch. "gone": the server has no such table, or cannot read it.
 * "dropped": a move of ours came too late, and another was made. "restored": the table's past has changed.
 * @typedef {{view: View, online: boolean, reaction: Reaction, unseated: null, dropped: null, restored: null, gone: ApiError}} News
 */

const SLOW_ANSWER_MS = 500;
const RETRY_MS = [100, 500, 1000, 2000, 3000];
// A phone that wakes after this long has usually lost its socket, and waiting to find out is slower than
// opening another.
const LONG_SLEEP_MS = 10000;

export class Connection {
  online = true;
  /** Why not, if the server is there but no longer open at this address. */
  shutOut = "";
  /** The newest view. It is there by the time `ready` resolves. */
  view = /** @type {View} */ (/** @type {unknown} */ (null));

  /** A later view carries only the events that are new. @type {TableEvent | undefined} */
  lastEvent;
  #watching;
  #news = new EventTarget();
  #closed = new AbortController();
  /** @type {import("./host.js").Line | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #hiddenAt = 0;
  /** The first version with the board as it is now. Renaming a seat, say, raises the version too. */
  #boardSince = 0;
  /** @type {{since: number, done: Promise<void>} | null} */
  #sending = null;

  /**
   * @param {string} id
   * @param {{watching?: boolean}} [options] `watching` leaves any token unused, as on a television
   */
  constructor(id, { watching = false } = {}) {
    this.id = id;
    this.#watching = watching;
    /** Resolves with the first view, however long the server takes to be reached. */
    this.ready = new Promise((resolve) => this.on("view", resolve));

    const { signal } = this.#closed;
    // "offline" proves nothing: a server on this very machine is still there.
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    this.#connect();
  }

  get token() {
    return this.#watching ? null : tokenFor(this.id);
  }

  /**
   * Listens until the returned function is called, or the connection is closed.
   * @template {keyof News} T
   * @param {T} type
   * @param {(news: News[T]) => void} listener
   */
  on(type, listener) {
    /** @param {Event} event */
    const hear = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#news.addEventListener(type, hear, { signal: this.#closed.signal });
    return () => this.#news.removeEventListener(type, hear);
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  /**
   * Plays a move chosen from the view with this version, at most once. It is sent again for as long as the
   * server cannot be reached, and dropped once the board has changed: then it has been played, by this
   * tab or another, or is out of date. Only a real refusal throws.
   * @param {string} move
   * @param {number} [version]
   */
  async play(move, version = this.view.version) {
    const since = this.#boardSince;
    if (version < since) return;
    if (this.#sending?.since === since) return this.#sending.done;
    const sending = { since, done: this.#deliver(move, since) };
    this.#sending = sending;
    try {
      await sending.done;
    } finally {
      if (this.#sending === sending) this.#sending = null;
    }
  }

  /**
   * @param {string} move
   * @param {number} since
   */
  async #deliver(move, since) {
    const { game, event_count: before } = this.view;
    for (let tries = 0; this.#boardSince === since && !this.#closed.signal.aborted; tries += 1) {
      const { version } = this.view;
      // A dead network is silent, and asking the socket finds that out sooner than waiting for this answer.
      const doubt = setTimeout(() => this.#socket?.ping(), SLOW_ANSWER_MS);
      try {
        await this.send("POST tables/{id}/moves", { body: { move, version, wait: false } });
        return;
      } catch (error) {
        if (!failedWith(error, 0, 409)) throw error;
        await this.#refresh();
        if (failedWith(error, 409) && this.online && this.view.version === version) throw error;
        if (this.view.version === version) await new Promise((wake) => setTimeout(wake, pause(tries)));
      } finally {
        clearTimeout(doubt);
      }
    }
    for (let tries = 0; this.view.game === game && !this.#closed.signal.aborted; tries += 1) {
      try {
        const [made] = await this.log(before);
        if (this.view.game === game && made?.move !== move) this.#tell("dropped", null);
        return;
      } catch (error) {
        // No answer is no proof either way.
        if (!failedWith(error, 0)) return;
        await new Promise((wake) => setTimeout(wake, pause(tries)));
      }
    }
  }

  /**
   * The current game's events after the one numbered `after`.
   * @param {number} after
   * @returns {Promise<TableEvent[]>}
   */
  async log(after) {
    return (await this.send("GET tables/{id}/events", { query: { after } })).events;
  }

  /** @param {"rematch" | "play-on"} kind */
  async nextGame(kind) {
    const { game } = this.view;
    try {
      await this.send(`POST tables/{id}/${kind}`, { body: { game } });
    } catch (error) {
      await this.#refresh();
      if (this.view.game === game) throw error;
    }
  }

  /**
   * Sends a request about this table with our token. An answer that is a view is passed on to the listeners.
   * @template {keyof Routes} R
   * @param {R} route
   * @param {Omit<Routes[R], "answer" | "id">} [question]
   */
  async send(route, question) {
    const answer = await request(route, /** @type {any} */ ({ ...question, id: this.id, token: this.token }));
    const view = /** @type {View} */ (answer);
    if (view.version > this.view.version) this.#accept(view);
    return answer;
  }

  /**
   * @template {keyof News} T
   * @param {T} type
   * @param {News[T]} detail
   */
  #tell(type, detail) {
    this.#news.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {View} view */
  #accept(view) {
    const known = this.view;
    // An old answer may arrive late, but after an outage an older version means that a backup was put back.
    if (known && (view.era !== known.era || (!this.online && view.version < known.version)))
      return this.#tell("restored", null);
    if (known && view.version < known.version) return;
    if (known?.game !== view.game || known.event_count !== view.event_count) this.#boardSince = view.version;
    this.lastEvent = last(view.events) ?? (view.event_count ? this.lastEvent : undefined);
    this.view = view;
    this.#tell("view", view);
  }

  /** @param {boolean} online */
  #setOnline(online, shutOut = "") {
    if (online === this.online && shutOut === this.shutOut) return;
    this.online = online;
    this.shutOut = shutOut;
    this.#tell("online", online);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = null;
  }

  #wake() {
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (!this.#socket || Date.now() - this.#hiddenAt > LONG_SLEEP_MS) this.#connect();
  }

  #connect() {
    this.#hangUp();
    if (this.#closed.signal.aborted) return;
    this.#socket = host.follow(
      this.id,
      { token: this.token, language: language() },
      (message) => {
        if (message.type === "reaction") this.#tell("reaction", message);
        if (message.type === "pong") this.#setOnline(true);
        if (message.type !== "view") return;
        this.#failures = 0;
        this.#accept(message.view);
        this.#setOnline(true);
      },
      () => this.#setOnline(false),
      () => this.#recover(),
    );
  }

  // Asking over HTTP tells why the socket was lost, and keeps the game going where a proxy lets none through.
  async #recover() {
    this.#socket = null;
    await this.#refresh();
    if (this.#socket) return;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#connect(), pause(this.#failures++));
  }

  async #refresh() {
    const { token } = this;
    try {
      this.#accept(await request("GET tables/{id}", { id: this.id, token }));
      this.#setOnline(true);
    } catch (error) {
      if (error instanceof ApiError && [404, 410].includes(error.status)) {
        this.#tell("gone", error);
        this.close();
      } else if (!failedWith(error, 401)) {
        this.#setOnline(false, error instanceof ApiError && error.code === "closed" ? error.message : "");
      } else if (token === this.token) {
        forgetSeat(this.id);
        this.#tell("unseated", null);
      }
    }
  }
}

/** @param {number} failures */
function pause(failures) {
  return RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
}
