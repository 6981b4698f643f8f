// The page's end of the web worker.

import { SITE } from "../../storage/storage.js";
import { showTrouble, showWaiting } from "./status.js";

/** @import { Asked, Line } from "../host.js" */

const RESTART_MS = 2000;
const MOST_FAILURES = 3;

/** Whatever else is lacking shows when the runtime fails to compile. */
function canRun() {
  let hasModuleWorkers = false;
  try {
    const probe = {
      get type() {
        hasModuleWorkers = true;
        throw new Error("Only a probe.");
      },
    };
    new Worker("", /** @type {any} */ (probe)).terminate();
  } catch {
    // As intended.
  }
  return (
    hasModuleWorkers && "BroadcastChannel" in globalThis && "Exception" in (globalThis.WebAssembly ?? {})
  );
}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #release;
  #count = 0;
  #failures = 0;
  #restart = 0;
  /** Why it cannot run, if it cannot. @type {"old" | "broken" | null} */
  #failure = canRun() ? null : "old";
  /** @type {Map<number, {asked: Asked, settle: (text: string | null) => void}>} */
  #questions = new Map();
  /** @type {Map<number, {onMessage: (message: any) => void, onLost: () => void}>} */
  #watchers = new Map();
  /** What is being fetched. @type {{part: string, share: number, stalled: boolean} | null} */
  #loading = { part: "game", share: 0, stalled: false };
  #onStarted;

  /** @param {object} release @param {() => void} onStarted */
  constructor(release, onStarted) {
    this.#release = release;
    this.#onStarted = onStarted;
  }

  get failure() {
    return this.#failure;
  }

  start() {
    if (this.#worker || this.#restart) return;
    if (this.#failure) return showTrouble("engine", `engine-${this.#failure}`);
    this.#loading = { part: "game", share: 0, stalled: false };
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: SITE });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#fail("broken");
    this.#worker.postMessage({
      type: "start",
      root: new URL(".", location.href).href,
      release: this.#release,
    });
    for (const [number, { asked }] of this.#questions)
      this.#worker.postMessage({ type: "ask", number, asked });
  }

  /** The status in three digits and then the text, or null if no answer will come. @param {Asked} asked @returns {Promise<string | null>} */
  async ask(asked) {
    this.start();
    if (this.#failure) return null;
    const number = ++this.#count;
    this.#worker?.postMessage({ type: "ask", number, asked });
    return new Promise((settle) => {
      this.#questions.set(number, { asked, settle });
      this.#showProgress();
    });
  }

  /** @param {string} id @param {object} hello @param {(message: any) => void} onMessage @param {() => void} onLost @returns {Line} */
  follow(id, hello, onMessage, onLost) {
    this.start();
    const number = ++this.#count;
    this.#watchers.set(number, { onMessage, onLost });
    if (this.#worker) this.#worker.postMessage({ type: "watch", number, id, ...hello });
    else if (!this.#failure) setTimeout(() => this.#lose(number));
    this.#showProgress();
    const close = () => {
      if (this.#watchers.delete(number)) this.#worker?.postMessage({ type: "unwatch", number });
      this.#showProgress();
    };
    return { ping: () => {}, close };
  }

  /** @param {number} number */
  #lose(number) {
    const watcher = this.#watchers.get(number);
    this.#watchers.delete(number);
    this.#worker?.postMessage({ type: "unwatch", number });
    watcher?.onLost();
  }

  /** @param {any} news */
  #hear(news) {
    const { type, number } = news;
    if (type === "answer") {
      this.#questions.get(number)?.settle(news.text);
      this.#questions.delete(number);
    } else if (type === "push") {
      const message = JSON.parse(news.message);
      this.#watchers.get(number)?.onMessage(message);
      if (message.type === "error") this.#lose(number);
    } else if (type === "progress") this.#loading = news;
    else if (type === "loaded") this.#loading = null;
    else if (type === "storage") showTrouble("storage", news.failure && `storage-${news.failure}`);
    else if (type === "failed") this.#fail(news.why);
    if (type === "loaded" && news.part === "game") this.#onStarted();
    this.#showProgress();
  }

  /** Only somebody who is waiting is shown it. */
  #showProgress() {
    showWaiting(this.#questions.size + this.#watchers.size > 0 && !this.#failure ? this.#loading : null);
  }

  /** Every move is stored, so a new worker loses nothing. @param {"old" | "broken"} why */
  #fail(why) {
    const wasRunning = this.#loading?.part !== "game";
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#failures += 1;
    if (why === "old" || this.#failures >= MOST_FAILURES) this.#failure = why;
    // What a running engine was asked may have been done, so it is not asked again.
    if (wasRunning || this.#failure) {
      for (const { settle } of this.#questions.values()) settle(null);
      this.#questions.clear();
    }
    for (const number of this.#failure ? [] : [...this.#watchers.keys()])
      setTimeout(() => this.#lose(number));
    this.#restart = setTimeout(
      () => {
        this.#restart = 0;
        this.start();
      },
      this.#failure ? 0 : RESTART_MS,
    );
    this.#showProgress();
  }
}
