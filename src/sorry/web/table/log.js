// The game in words: a log to look back through, and the same news spoken to screen readers.

import { cardChip } from "../board/cards/card.js";
import { symbolIcon } from "../board/symbols.js";
import { rich, t } from "../i18n/language.js";
import { watchRoom } from "../ui/container-size.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { eventPhrase } from "./wording.js";

/** @import { Connection } from "../hosts/connection.js" */
/** @import { TableEvent, View } from "../hosts/types.js" */

const SPOKEN_KEPT = 40;
/** @type {import("../ui/container-size.js").Shapes} */
const SHAPES = {
  low: (_, height) => height <= 190,
  flat: (_, height) => height < 44,
  narrow: (width) => width <= 150,
};

/** @param {View} view @param {TableEvent} event */
function logLine(view, event) {
  const words = rich("event", { event: eventPhrase(view, event, (name) => h("strong", null, name)) });
  return h(
    "li",
    { class: `log-line ${event.kind}`, "data-colour": event.colour, "data-n": event.n },
    symbolIcon(event.colour),
    event.card && cardChip(event.card),
    h("span", null, words),
  );
}

export class Log {
  #lines = h("ol", { class: "plain-list", reversed: true });
  #seal = h("p", { class: "log-seal" });
  /** @type {TableEvent[]} */
  #events = [];
  voice = h("div", { class: "visually-hidden voice", role: "log", "aria-label": t("log-announcements") });

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    const id = uniqueId();
    this.element = h(
      "div",
      { class: "log" },
      h("h2", { id, class: "side-heading" }, t("log")),
      h("section", { class: "log-scroll", tabindex: 0, "aria-labelledby": id }, this.#lines, this.#seal),
      iconButton("history", t("log-show-all"), () => this.open()),
    );
    watchRoom(this.element, SHAPES);
  }

  /** Starts a game's log. @param {number} seen how many of its events came before this page was opened */
  async begin(seen) {
    const { seal, game } = this.connection.view;
    this.#events = [];
    fill(this.#lines);
    fill(this.#seal, rich("log-seal", { seal: h("code", { title: seal }, `${seal.slice(0, 12)}…`) }));
    const earlier = seen ? await this.connection.log(0).catch(() => []) : [];
    if (game !== this.connection.view.game) return;
    const moves = earlier.filter(({ n, kind }) => n <= seen && kind !== "draw");
    this.#events.unshift(...moves);
    this.#lines.append(...moves.map((event) => logLine(this.connection.view, event)).reverse());
    for (const event of this.#events) this.#strikeOut(event);
  }

  /** The newest comes first. A draw has no line of its own, because the move that follows shows its card. @param {TableEvent} event */
  add(event) {
    if (event.kind === "draw") return;
    this.#events.push(event);
    this.#lines.prepend(logLine(this.connection.view, event));
    this.#strikeOut(event);
  }

  /** Marks the lines that a take-back undid. @param {TableEvent} event */
  #strikeOut({ n, back_to: first }) {
    for (const line of first ? this.#lines.querySelectorAll("li:not(.takeback, .undone)") : []) {
      const number = Number(line.getAttribute("data-n"));
      if (number < (first ?? 0) || number > n) continue;
      line.classList.add("undone");
      line.append(h("span", { class: "visually-hidden" }, " ", t("log-undone")));
    }
  }

  /** The whole log, for a screen that has room for only a line of it. */
  open() {
    openDialog({ title: t("log"), body: [this.#lines.cloneNode(true), this.#seal.cloneNode(true)] });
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
