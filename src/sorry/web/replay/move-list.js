// A game's moves, each a button. The list is one stop for the Tab key; the arrows move within it.

import { symbolIcon } from "../board/symbols.js";
import { h } from "../lib/dom.js";

/** @import { Colour, TableEvent } from "../lib/types.js" */

export class MoveList {
  /** The buttons by event number, for a host that adds marks to them. @type {Map<number, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {HTMLButtonElement | undefined} */
  #current;

  /**
   * @param {TableEvent[]} moves
   * @param {(colour: Colour) => string} nameOf
   * @param {(n: number) => void} onPick
   */
  constructor(moves, nameOf, onPick) {
    const items = moves.map(({ n, colour, text }, index) => {
      /** @param {KeyboardEvent} event */
      const onkeydown = (event) => {
        const neighbour = moves[index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? Number.NaN)];
        if (!neighbour) return;
        event.preventDefault();
        onPick(neighbour.n);
      };
      const button = h(
        "button",
        { type: "button", tabindex: -1, "data-colour": colour, onclick: () => onPick(n), onkeydown },
        h("span", { class: "move-number" }, index + 1),
        symbolIcon(colour),
        h("span", { class: "visually-hidden" }, `${nameOf(colour)}: `),
        h("span", null, text),
      );
      this.buttons.set(n, button);
      return h("li", null, button);
    });
    this.element = h("ol", { class: "move-list plain-list", "aria-label": "Moves" }, items);
  }

  /** @param {number} n the event now shown, or 0 before the first */
  mark(n) {
    const followed = this.element.contains(document.activeElement);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    const button = this.buttons.get(n) ?? this.buttons.values().next().value;
    this.#current = button;
    if (!button) return;
    button.tabIndex = 0;
    if (n > 0) button.setAttribute("aria-current", "step");
    if (followed) button.focus({ preventScroll: true });

    // Not scrollIntoView, which would scroll the board off a phone's screen.
    const { scrollTop, clientHeight } = this.element;
    const [top, bottom] = [button.offsetTop, button.offsetTop + button.offsetHeight];
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      this.element.scrollTop = (top + bottom - clientHeight) / 2;
  }
}
