// The panel that says whose turn it is and what to do.

import { pictureIcon } from "../board/cards/pictures.js";
import { symbolIcon } from "../board/symbols.js";
import { t } from "../i18n/language.js";
import { keepTextFitting, watchRoom } from "../ui/container-size.js";
import { oneAtATime } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @typedef {{key: string, words: string, picture?: string, sign?: IconName, primary?: boolean, act: () => unknown}} Action */

/** @type {import("../ui/container-size.js").Shapes} */
const SHAPES = {
  roomy: (_, height) => height > 280,
  upright: (width, height) => width <= 0.95 * height,
  "upright-and-tall": (width, height) => width <= 0.95 * height && height >= 440,
  snug: (_, height) => height <= 280,
  "very-low": (_, height) => height <= 215,
};

export class Prompt {
  #heading = h("h2", { class: "prompt-heading" });
  #instruction = h("p", { class: "prompt-instruction" });
  #detail = h("p", { class: "prompt-detail plain" });
  #tip = h("div", { class: "prompt-tip", hidden: true });
  #actions = h("div", { class: "prompt-actions" });

  /**
   * @param {HTMLElement} hand
   * @param {() => void} onFocusLost called when the button that had the focus is gone
   */
  constructor(hand, onFocusLost) {
    this.onFocusLost = onFocusLost;
    const words = h("div", { class: "prompt-words" }, this.#instruction, this.#detail, this.#tip);
    this.element = h(
      "section",
      { class: "prompt", "aria-label": t("this-turn") },
      this.#heading,
      h("div", { class: "prompt-body", tabindex: -1 }, hand, words, this.#actions),
    );
    watchRoom(this.element, SHAPES);
    keepTextFitting(words);
  }

  /** @param {string} colour @param {string} words @param {boolean} ours whether this screen must act */
  headline(colour, words, ours) {
    this.element.dataset.colour = colour;
    this.element.classList.toggle("ours", ours);
    fill(this.#heading, symbolIcon(colour), h("bdi", null, words));
  }

  /** @param {string} words */
  tell(words) {
    this.#instruction.textContent = words;
    this.detail("");
  }

  /** @param {string} words @param {"plain" | "urgent" | "warning"} [weight] all but a plain remark come before a tip */
  detail(words, weight = "plain") {
    this.#detail.textContent = words;
    this.#detail.className = `prompt-detail ${weight}`;
    this.#makeRoom();
  }

  /** One remark shows at a time. */
  #makeRoom() {
    const remark = !this.#detail.matches(".plain") ? "urgent" : this.#tip.hidden ? "none" : "tip";
    this.element.parentElement?.setAttribute("data-remark", remark);
  }

  /** @param {string} words */
  isTeaching(words) {
    return !this.#tip.hidden && this.#tip.firstChild?.textContent === words;
  }

  /** Explains a card, or with no words stops. @param {string} words @param {() => void} [onEnough] */
  teach(words, onEnough = () => {}) {
    this.#keepingFocus(() => {
      this.#tip.hidden = !words;
      fill(
        this.#tip,
        h("p", null, words),
        h("button", { type: "button", class: "button quiet", onclick: onEnough }, t("stop-tips")),
      );
    });
    this.#makeRoom();
  }

  /** @param {Action[]} actions */
  offer(actions) {
    const buttons = actions.map(({ key, words, picture, sign, primary, act }) =>
      h(
        "button",
        {
          type: "button",
          class: primary ? "button primary" : "button",
          "data-key": key,
          onclick: oneAtATime(act),
        },
        picture ? pictureIcon(picture) : sign && icon(sign),
        words,
      ),
    );
    this.#keepingFocus(() => refill(this.#actions, buttons));
  }

  /** @param {string | null} key */
  point(key) {
    for (const button of this.#actions.children) {
      button.classList.toggle("pointed", button.getAttribute("data-key") === key);
    }
  }

  /** @param {() => void} change */
  #keepingFocus(change) {
    const focused = this.element.contains(document.activeElement);
    change();
    if (focused && !this.element.contains(document.activeElement)) this.onFocusLost();
  }
}
