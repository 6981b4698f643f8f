// The cards that a player holds in a points game.

import { cardBack, cardFace } from "../board/cards/card.js";
import { t } from "../i18n/language.js";
import { fill, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

/** @import { Box } from "../hosts/wire.js" */

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": t("hand"), hidden: true });
  /** The same buttons serve all game, so that the focus stays where it is. @type {HTMLButtonElement[]} */
  #buttons = [];
  /** Null for a card face down. @type {(string | null)[]} */
  #cards = [];
  #tapped = 0;
  /** @type {((card: string) => void) | undefined} */
  #onPick;

  /** @param {Box} box @param {() => void} onReveal called when a face-down card is tapped @param {() => void} onConceal */
  constructor(box, onReveal, onConceal) {
    this.box = box;
    this.onReveal = onReveal;
    this.conceal = this.element.appendChild(iconButton("hide", t("hand-hide"), onConceal));
  }

  /** The cards that are face up. */
  get visible() {
    return this.#cards.filter((card) => card !== null);
  }

  /** @param {string[]} cards @param {boolean} faceUp @param {boolean} [mayHide] whether others share this screen */
  show(cards, faceUp, mayHide = false) {
    this.conceal.hidden = !mayHide;
    this.element.classList.toggle("may-hide", mayHide);
    const sorted = Object.keys(this.box.powers).flatMap((card) => cards.filter((held) => held === card));
    for (const [index, card] of sorted.map((each) => (faceUp ? each : null)).entries()) {
      this.#buttons[index] ??= this.element.insertBefore(
        h("button", { type: "button", class: "hand-card", onclick: () => this.#tap(index) }),
        this.conceal,
      );
      if (card === this.#cards[index]) continue;
      this.#cards[index] = card;
      const hiddenCard = [cardBack(), h("span", { class: "visually-hidden" }, t("hand-hidden-card"))];
      fill(this.#buttons[index], card ? cardFace(card, this.box) : hiddenCard);
      this.#buttons[index].dataset.card = card ?? "";
    }
    for (const button of this.#buttons.splice(cards.length)) button.remove();
    this.#cards.length = cards.length;
    this.element.hidden = this.#buttons.length === 0;
  }

  /** @param {number} index */
  #tap(index) {
    const card = this.#cards[index];
    this.#tapped = index;
    if (card) this.#onPick?.(card);
    else this.onReveal();
  }

  /** Of two like cards, the one that was tapped. @param {string | null} card */
  #indexOf(card) {
    if (!card) return -1;
    return this.#cards[this.#tapped] === card ? this.#tapped : this.#cards.indexOf(card);
  }

  /**
   * With no arguments, nothing can be picked.
   * @param {string[]} [playable] @param {string | null} [chosen] @param {(card: string) => void} [onPick]
   * @param {string[]} [idle] those of the playable cards that can only be discarded
   */
  offer(playable = [], chosen = null, onPick = undefined, idle = []) {
    this.#onPick = onPick;
    for (const [index, button] of this.#buttons.entries()) {
      const card = this.#cards[index];
      const usable = card !== null && playable.includes(card);
      button.classList.toggle("playable", usable);
      button.classList.toggle("useless", !usable && playable.length > 0);
      const discardOnly = idle.includes(card ?? "");
      button.classList.toggle("idle", discardOnly);
      button.setAttribute(
        "aria-description",
        discardOnly || (!usable && playable.length > 0) ? t("hand-no-move") : "",
      );
      button.setAttribute("aria-pressed", String(index === this.#indexOf(chosen)));
    }
    this.point(null);
  }

  /** @param {string | null} key */
  point(key) {
    const pointed = this.#indexOf(key?.startsWith("card-") ? key.slice("card-".length) : null);
    for (const [index, button] of this.#buttons.entries())
      button.classList.toggle("pointed", index === pointed);
  }
}
