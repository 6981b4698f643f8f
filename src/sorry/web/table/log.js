// The game in words: a log to look back through, and the same news spoken to screen readers.

import { symbolIcon } from "../board/symbols.js";
import { cardChip } from "../cards/card.js";
import { fill, h, uniqueId } from "../lib/dom.js";
import { eventWords } from "./wording.js";

/** @import { TableEvent } from "../lib/types.js" */

const SPOKEN_KEPT = 40;

/** One event, with its colour's symbol and its card. @param {TableEvent} event */
export function logLine(event) {
  return h(
    "li",
    { class: "log-line", "data-colour": event.colour },
    symbolIcon(event.colour),
    event.card && cardChip(event.card),
    h("span", null, eventWords(event)),
  );
}

export class Log {
  #lines = h("ol", { class: "plain-list", reversed: true });
  #seal = h("p", { class: "log-seal" });
  /** @type {TableEvent[]} */
  #events = [];
  voice = h("div", { class: "visually-hidden voice", role: "log", "aria-label": "Announcements" });

  constructor() {
    const id = uniqueId();
    this.element = h(
      "div",
      { class: "log" },
      h("h2", { id, class: "side-heading" }, "What happened"),
      h("section", { class: "log-scroll", tabindex: 0, "aria-labelledby": id }, this.#lines, this.#seal),
    );
  }

  /** @param {string} seal */
  begin(seal) {
    this.#events = [];
    fill(this.#lines);
    fill(
      this.#seal,
      "The deck is shuffled and sealed: ",
      h("code", { title: seal }, `${seal.slice(0, 12)}…`),
    );
  }

  /** The newest comes first. A draw has no line of its own, because the move that follows shows its card. @param {TableEvent} event */
  add(event) {
    if (event.kind === "draw") return;
    this.#events.push(event);
    this.#lines.prepend(logLine(event));
  }

  /** Adds what happened before this page was opened. @param {TableEvent[]} events */
  addEarlier(events) {
    const moves = events.filter(({ kind }) => kind !== "draw");
    this.#events.unshift(...moves);
    this.#lines.append(...moves.map(logLine).reverse());
  }

  /** @param {number} count */
  latest(count) {
    return this.#events.slice(-count);
  }

  /** @param {string} words */
  say(words) {
    this.voice.append(h("p", null, words));
    if (this.voice.childElementCount > SPOKEN_KEPT) this.voice.firstElementChild?.remove();
  }
}
