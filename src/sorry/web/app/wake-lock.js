// Keeps the screen on. A browser lets go of the lock whenever the page is hidden, so it is asked for again.

export class WakeLock {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    document.addEventListener("visibilitychange", () => this.#renew(), { signal });
    signal.addEventListener("abort", () => this.keep(false));
  }

  /** @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#renew();
  }

  #renew() {
    this.#lock?.then((lock) => lock?.release());
    const may = this.#wanted && !document.hidden && "wakeLock" in navigator;
    this.#lock = may ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  }
}
