// A game's moves, each a button. The list is one stop for the Tab key; the arrows move within it.

import { cardChip } from "../../board/cards/card.js";
import { symbolIcon } from "../../board/symbols.js";
import { t } from "../../i18n/language.js";
import { h } from "../../ui/dom.js";

/** @import { Colour, TableEvent } from "../../hosts/types.js" */

export class Moves {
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
    const items = moves.map(({ n, colour, card, text }, index) => {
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
        h("span", { class: "visually-hidden" }, t("label", { name: nameOf(colour) })),
        card && cardChip(card),
        h("span", null, text),
      );
      this.buttons.set(n, button);
      return h("li", null, button);
    });
    this.element = h("ol", { class: "player-moves plain-list", "aria-label": t("replay-moves") }, items);
    new ResizeObserver(() => this.#reveal()).observe(this.element);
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
    this.#reveal();
  }

  // Not scrollIntoView, which would scroll the board off a phone's screen.
  #reveal() {
    const [list, row] = [this.element, this.#current].map((element) => element?.getBoundingClientRect());
    if (!list || !row || (row.top >= list.top && row.bottom <= Math.min(list.bottom, innerHeight))) return;
    this.element.scrollTop += row.top - list.top;
  }
}
