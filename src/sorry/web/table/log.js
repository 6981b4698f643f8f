// The game in words: a log to look back through, and the same news spoken to screen readers.

import { symbolIcon } from "../board/symbols.js";
import { cardChip } from "../cards/card.js";
import { fill, h, uniqueId } from "../lib/dom.js";
import { actor, eventWords } from "./wording.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { TableEvent, View } from "../lib/types.js" */

const SPOKEN_KEPT = 40;

/** @param {View} view @param {TableEvent} event */
function logLine(view, event) {
  const [who, words] = [actor(view, event.colour), eventWords(view, event)];
  return h(
    "li",
    { class: "log-line", "data-colour": event.colour },
    symbolIcon(event.colour),
    event.card && cardChip(event.card),
    h("span", null, h("strong", null, who), words.slice(who.length)),
  );
}

export class Log {
  #lines = h("ol", { class: "plain-list", reversed: true });
  #seal = h("p", { class: "log-seal" });
  /** @type {TableEvent[]} */
  #events = [];
  voice = h("div", { class: "visually-hidden voice", role: "log", "aria-label": "Announcements" });

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    const id = uniqueId();
    this.element = h(
      "div",
      { class: "log" },
      h("h2", { id, class: "side-heading" }, "What happened"),
      h("section", { class: "log-scroll", tabindex: 0, "aria-labelledby": id }, this.#lines, this.#seal),
    );
  }

  /** Starts a game's log. @param {number} seen how many of its events came before this page was opened */
  async begin(seen) {
    const { seal, game } = this.connection.view;
    this.#events = [];
    fill(this.#lines);
    fill(
      this.#seal,
      "The deck is shuffled and sealed: ",
      h("code", { title: seal }, `${seal.slice(0, 12)}…`),
    );
    const earlier = seen ? await this.connection.log(0).catch(() => []) : [];
    if (game !== this.connection.view.game) return;
    const moves = earlier.filter(({ n, kind }) => n <= seen && kind !== "draw");
    this.#events.unshift(...moves);
    this.#lines.append(...moves.map((event) => logLine(this.connection.view, event)).reverse());
  }

  /** The newest comes first. A draw has no line of its own, because the move that follows shows its card. @param {TableEvent} event */
  add(event) {
    if (event.kind === "draw") return;
    this.#events.push(event);
    this.#lines.prepend(logLine(this.connection.view, event));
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
