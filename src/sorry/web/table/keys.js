// Playing from the keyboard.

import { lookUp, t } from "../i18n/language.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { DOUBLE_TAP_MS } from "../ui/taps.js";
import { showBoardSettings } from "./board-settings.js";
import { readLog, readPosition, readReasons } from "./readouts.js";

/** @import { TableScreen } from "./table.js" */

/** @type {Record<string, 1 | -1>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const PICKS = ["Enter", " "];

/** @type {[key: string, name: string, act: (table: TableScreen) => unknown][]} */
const LETTERS = [
  ["d", "draw", (table) => table.director.turn?.draw()],
  ["m", "moves", (table) => table.moveList.open()],
  ["b", "board", (table) => table.keys.focusBoard()],
  ["p", "position", readPosition],
  ["l", "log", readLog],
  ["w", "why", readReasons],
  ["h", "coach", (table) => table.coach?.toggle()],
  ["u", "undo", (table) => table.bar.takeBack.click()],
  ["s", "sound", (table) => table.bar.sound.click()],
  ["?", "help", () => showKeys()],
];

export function showKeys() {
  const keys = [
    [t("keys-arrows"), t("keys-arrows-help")],
    [t("keys-enter"), t("keys-enter-help")],
    [t("keys-escape"), t("keys-escape-help")],
    ...LETTERS.map(([key, name]) => [key.toUpperCase(), lookUp(`key-${name}`)]),
  ];
  const rows = keys.flatMap(([key, help]) => [h("dt", null, h("kbd", null, key)), h("dd", null, help)]);
  openDialog({
    title: t("keys"),
    body: [h("dl", { class: "key-help" }, rows), h("p", { class: "muted small" }, t("keys-advice"))],
  });
}

export class Keys {
  /** Whether the game has been played by keyboard at this screen. */
  used = false;
  #table;
  #board;
  #inUse = false;
  /** When Enter or Space was pressed, the time before last and last. */
  #pickedAt = [-Infinity, -Infinity];

  /** @param {TableScreen} table @param {HTMLElement} board the element that takes the focus @param {AbortSignal} signal */
  constructor(table, board, signal) {
    this.#table = table;
    this.#board = board;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    document.addEventListener(
      "pointerdown",
      () => {
        this.#inUse = false;
      },
      { signal },
    );
    board.addEventListener("focus", () => this.onBoard && table.director.turn?.moveCursor(1));
  }

  /** Whether the player is on the board by keyboard, and so wants a cursor. */
  get onBoard() {
    return this.#inUse && document.activeElement === this.#board;
  }

  /** A key pressed twice must not turn up the next player's hand, or dismiss the result. */
  get pressedTwice() {
    return this.#inUse && performance.now() - this.#pickedAt[0] < DOUBLE_TAP_MS;
  }

  focusBoard() {
    this.#board.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (PICKS.includes(event.key)) this.#pickedAt = [this.#pickedAt[1], performance.now()];
    if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    this.#inUse = true;
    const act = this.#actionFor(event);
    if (!act) return;
    event.preventDefault();
    this.used = true;
    showBoardSettings(this.#table);
    if (!event.repeat || event.key in ARROWS) act();
  }

  #confirm() {
    const { turn, finish } = this.#table.director;
    if (turn) return turn.confirm();
    if (this.pressedTwice) return;
    this.#table.director.reveal();
    finish.goOn?.();
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ key }) {
    const table = this.#table;
    const { turn } = table.director;
    const focused = document.activeElement;
    const cancels = key === "Escape" || key === "Backspace";
    const onTable = focused === this.#board || focused?.matches("body, main");
    if (cancels || (onTable && (key in ARROWS || PICKS.includes(key)))) {
      if (table.past.event) return () => table.past.show(null);
      if (table.state === "busy" && !(key in ARROWS)) return () => table.playback.hurry();
    }
    if (cancels) return () => turn?.back();
    const letter = settings().letterKeys && LETTERS.find(([name]) => name === key.toLowerCase());
    if (letter) return () => letter[2](table);
    if (!(key in ARROWS) && !PICKS.includes(key)) return null;
    if (focused === this.#board)
      return () => (key in ARROWS ? turn?.moveCursor(ARROWS[key]) : this.#confirm());
    return onTable ? () => this.focusBoard() : null;
  }
}
