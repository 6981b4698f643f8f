// The game in words: a log to look back through, and the same news, with its squares, for screen readers.

import { cardChip } from "../board/cards/card.js";
import { rich, t } from "../i18n/language.js";
import { sentences } from "../i18n/words.js";
import { watchRoom } from "../ui/container-size.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";
import { icon, iconButton } from "../ui/icons.js";
import { highlight, isStuck, told } from "./telling.js";
import { eventWords } from "./wording.js";

/** @import { TableEvent } from "../hosts/types.js" */
/** @import { TableScreen } from "./table.js" */
/** A move, or a run of turns that had none. @typedef {{events: TableEvent[], undone: boolean}} Line */

const SPOKEN_KEPT = 40;
/** @type {import("../ui/container-size.js").Shapes} */
const SHAPES = {
  low: (_, height) => height <= 190,
  flat: (_, height) => height < 44,
  slim: (width) => width <= 220,
  narrow: (width) => width <= 150,
};

/** @param {TableEvent[]} events @returns {Line[]} the newest first */
function linesOf(events) {
  const takeBacks = events.filter(({ back_to: first }) => first);
  /** @type {Line[]} */
  const lines = [];
  for (const event of events) {
    const undone =
      event.kind !== "takeback" &&
      takeBacks.some(({ n, back_to: to }) => (to ?? n) <= event.n && event.n < n);
    const [line] = lines;
    if (line?.undone === undone && isStuck(event) && isStuck(line.events[0])) line.events.push(event);
    else lines.unshift({ events: [event], undone });
  }
  return lines;
}

/** @param {TableScreen} table @param {Line} line @param {(event: TableEvent) => void} onPick */
function drawLine({ view, tv }, { events, undone }, onPick) {
  const [event] = events;
  const { colour, kind, n, steps } = event;
  const news = highlight(event);
  const seat = view.seats.find((each) => each.colour === colour) ?? { colour };
  const alone = kind !== "stop" && events.every((each) => each.colour === colour);
  const cards = events.map(
    (each) => each.card && h("span", { "data-colour": each.colour }, cardChip(each.card)),
  );
  const words = rich("event", { event: told(view, events, (name) => h("bdi", null, name)) });
  const shown = [
    alone ? faceIcon(seat, news ? "pleased" : "calm") : icon(kind === "stop" ? "stop" : "pause"),
    h("span", { class: "log-words" }, words),
    news && h("span", { class: "log-badge" }, icon(news)),
    h("span", { class: "log-cards" }, cards),
  ];
  const exact = sentences(...events.map((each) => eventWords(view, each)), undone && t("log-undone"));
  const move = { type: "button", tabindex: -1, "aria-label": exact, onclick: () => onPick(event) };
  return h(
    "li",
    {
      class: ["log-line", kind, events.length > 1 && "run", undone && "undone"].filter(Boolean).join(" "),
      "data-colour": colour,
      "data-n": n,
      "data-news": news,
    },
    steps.length > 0 && !tv
      ? h("button", move, shown)
      : [h("div", { "aria-hidden": true }, shown), h("span", { class: "visually-hidden" }, exact)],
  );
}

/** A list is one stop for the Tab key, and the arrows move within it. */
function emptyList() {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const moves = [...list.querySelectorAll("button")];
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = by && moves[moves.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by];
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  const list = h("ol", { class: "plain-list", reversed: true, onkeydown });
  return list;
}

/** @param {HTMLElement} list */
function tabToNewest(list) {
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  list.querySelector("button")?.setAttribute("tabindex", "0");
}

export class Log {
  #table;
  #list = emptyList();
  /** A draw is not among them, because the move that follows shows its card. @type {TableEvent[]} */
  #events = [];
  /** The newest line again, in the prompt, where a screen has no room for the log. */
  #recap = h("p", { class: "log-recap", "aria-hidden": true });
  voice = h("div", { class: "visually-hidden voice", role: "log", "aria-label": t("log-announcements") });

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    const id = uniqueId();
    const beginning = h("p", { class: "log-begins" }, t("log-begins"));
    this.element = h(
      "div",
      { class: "log" },
      h("h2", { id, class: "side-heading" }, t("log")),
      h("section", { class: "log-scroll", tabindex: 0, "aria-labelledby": id }, this.#list, beginning),
      iconButton("history", t("log-show-all"), () => this.open()),
    );
    watchRoom(this.element, SHAPES);
    table.prompt.element.querySelector(".prompt-words")?.append(this.#recap);
    new ResizeObserver(() => {
      this.#recap.hidden = !this.element.matches(".flat");
    }).observe(this.element);
  }

  /** Starts a game's log. @param {number} seen how many of its events came before this page was opened */
  async begin(seen) {
    const { connection, view } = this.#table;
    this.#events = [];
    this.#redraw();
    const earlier = seen ? await connection.log(0).catch(() => []) : [];
    if (view.game !== connection.view.game) return;
    this.#events.unshift(...earlier.filter(({ n, kind }) => n <= seen && kind !== "draw"));
    this.#redraw();
  }

  /** @param {TableEvent} event */
  add(event) {
    if (event.kind === "draw") return;
    this.#events.push(event);
    if (event.kind === "takeback") return this.#redraw();
    const [line] = linesOf(this.#events);
    if (line.events.length > 1) this.#list.firstChild?.remove();
    this.#list.prepend(drawLine(this.#table, line, this.#pick));
    tabToNewest(this.#list);
    this.#repeatNewest();
  }

  #redraw() {
    this.#drawAll(this.#list, this.#pick);
    this.#repeatNewest();
  }

  #repeatNewest() {
    fill(this.#recap, this.#list.querySelector(".log-words")?.textContent);
  }

  /** @param {HTMLElement} list @param {(event: TableEvent) => void} onPick */
  #drawAll(list, onPick) {
    const focused = list.contains(document.activeElement);
    fill(
      list,
      linesOf(this.#events).map((line) => drawLine(this.#table, line, onPick)),
    );
    tabToNewest(list);
    if (focused) list.parentElement?.focus();
  }

  /** A second touch goes back to the game. @param {TableEvent} event */
  #pick = (event) => this.#table.past.show(this.#table.past.event === event ? null : event);

  /** Marks the line whose move is on the board. */
  mark() {
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = this.#list.querySelector(`[data-n="${this.#table.past.event?.n}"] button`);
    line?.setAttribute("aria-current", "step");
  }

  /** The whole log, for a screen that has room for only a line of it. */
  open() {
    const list = emptyList();
    const dialog = openDialog({ title: t("log"), body: this.#events.length > 0 ? list : t("log-begins") });
    this.#drawAll(list, (event) => {
      dialog.close();
      this.#table.past.show(event);
    });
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
