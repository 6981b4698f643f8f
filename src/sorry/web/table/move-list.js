// The legal moves as a list of real buttons: all that a screen reader needs to play.

import { cardChip } from "../board/cards/card.js";
import { t } from "../i18n/language.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

/** @typedef {{words: string, card?: string | null, act?: () => void, preview?: () => void}} ListedMove */

export class MoveList {
  /** @type {ListedMove[]} */
  #entries = [];
  #list = h("ul", { class: "plain-list" });
  /** The first button is never removed: the focus rests on it from one turn to the next. @type {HTMLButtonElement[]} */
  #buttons = [];
  #endPreview = () => {};

  /** @param {() => void} onClose */
  constructor(onClose) {
    const id = uniqueId();
    const close = iconButton("close", t("list-close"), () => {
      this.element.classList.remove("open");
      onClose();
    });
    this.element = h(
      "section",
      { class: "move-list", "aria-labelledby": id },
      h("h2", { id, class: "side-heading" }, t("list-title")),
      this.#list,
      close,
    );
    this.wait();
  }

  /** Shows the list, and puts the focus there. */
  open() {
    this.element.classList.add("open");
    this.#buttons[0].focus();
  }

  get isOpen() {
    return this.element.classList.contains("open");
  }

  get focused() {
    return this.#list.contains(document.activeElement);
  }

  /** Screen readers do not always notice that the button under the focus has changed its words. */
  summary() {
    const { length, 0: first } = this.#entries;
    return length > 1 ? t("list-summary", { count: length, first: first.words }) : first.words;
  }

  wait(words = t("list-empty")) {
    this.offer([{ words }]);
  }

  /** @param {ListedMove[]} entries @param {() => void} [endPreview] */
  offer(entries, endPreview = () => {}) {
    this.#entries = entries;
    this.#endPreview = endPreview;
    const surplus = this.#buttons.splice(entries.length);
    if (surplus.some((button) => button === document.activeElement)) this.#buttons[0].focus();
    for (const button of surplus) button.parentElement?.remove();
    for (const [index, { words, card, act }] of entries.entries()) {
      this.#buttons[index] ??= this.#add(index);
      fill(this.#buttons[index], card && cardChip(card), h("span", null, words));
      this.#buttons[index].setAttribute("aria-disabled", String(!act));
    }
  }

  /** @param {number} index */
  #add(index) {
    const preview = () => this.#entries[index]?.preview?.();
    const endPreview = () => this.#endPreview();
    const button = h("button", {
      type: "button",
      onclick: () => this.#entries[index].act?.(),
      onfocus: preview,
      onpointerenter: preview,
      onblur: endPreview,
      onpointerleave: endPreview,
    });
    this.#list.append(h("li", null, button));
    return button;
  }
}
