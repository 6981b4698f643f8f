// The coach at a table: a button for everyone while it is allowed, and behind it the hint and the odds.

import { request } from "../hosts/api.js";
import { lookUp, t } from "../i18n/language.js";
import { called } from "../i18n/words.js";
import { tokenFor } from "../storage/seats.js";
import { settings } from "../storage/settings.js";
import { playsAlone } from "../table/social/presence.js";
import { button, segmented } from "../ui/controls.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { iconButton } from "../ui/icons.js";
import { drawAdvice } from "./advice.js";
import { percent } from "./figures.js";
import { isCurrent, Overlays } from "./overlays.js";
import { Ranking } from "./ranking.js";
import { areYouSure } from "./warning.js";

/** @import { TableScreen } from "../table/table.js" */
/** @import { Hint } from "../hosts/wire.js" */

loadStyle(new URL("table.css", import.meta.url));

const SLOW_ANSWER_MS = 1000;

export class Coach {
  #table;
  #overlays;
  #hint = h("div", { class: "coach-hint" });
  #action = h("div", { class: "coach-action" });
  #panel;
  /** The moment of the game that the hint on show, or on its way, is for. */
  #hinted = "";

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    this.#overlays = new Overlays(table);
    this.button = iconButton("bulb", t("coach-button"), () => this.toggle());
    this.button.classList.add("coach-button");
    this.button.setAttribute("aria-expanded", "false");
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#close();
    };
    const tabs = segmented(
      "coach-tab",
      [
        { value: "hint", label: t("coach-hint") },
        { value: "odds", label: t("coach-odds") },
      ],
      "hint",
      (tab) => this.#choose(tab),
    );
    const close = iconButton("close", t("coach-close"), () => this.#close());
    this.#panel = h(
      "section",
      { class: "coach", "aria-label": t("coach"), hidden: true, tabindex: -1, onkeydown },
      h("div", { class: "coach-head" }, tabs, this.#action, close),
      h("div", { class: "coach-body" }, this.#hint, this.#overlays.element),
    );
    table.bar.tools.prepend(this.button);
    table.element.append(this.#panel);
    table.element.addEventListener("statechange", () => {
      if (table.state === "over") this.#close();
      this.update();
    });
    table.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && !this.#panel.contains(target) && this.#covers(target)) this.#close();
    });
    this.#choose("hint");
  }

  /**
   * Whether a move may go ahead. If not, it gives what to do once the board has been put back.
   * @param {string} move @param {Promise<unknown>} shown resolves when it has been acted out @param {AbortSignal} signal
   * @returns {Promise<(() => void) | null>}
   */
  async objection(move, shown, signal) {
    const { view, connection, prompt } = this.#table;
    const isChoice = view.moves.length > 1 || view.parts !== null;
    if (!(settings().warnMe && view.coach && playsAlone(view) && isChoice)) return null;
    const body = { move, version: view.version };
    const slow = setTimeout(() => signal.aborted || prompt.tell(t("coach-thinking")), SLOW_ANSWER_MS);
    // A coach who cannot be reached must not hold up the game.
    const verdict = await connection.send("POST tables/{id}/check", { body }).catch(() => null);
    clearTimeout(slow);
    if (!verdict?.mistake) return null;
    await shown;
    const reply = signal.aborted ? "look" : await areYouSure(signal);
    if (reply === "play") return null;
    return () => reply !== "look" && this.#help(reply === "clue" ? verdict.theme : null);
  }

  /** Opens with a clue on this theme or, with none, with the answer. @param {string | null} theme */
  #help(theme) {
    if (!this.#table.view.coach) return;
    /** @type {HTMLElement | null} */ (this.#panel.querySelector("[data-key=coach-tab-0]"))?.click();
    this.#hinted = this.#moment;
    this.#setOpen(true);
    this.#panel.focus({ preventScroll: true });
    if (!theme) return void this.#ask();
    const clue = theme === "other" ? t("warning-no-clue") : lookUp(`moral-${theme}`);
    const answer = button(t("warning-answer"), () => this.#ask());
    fill(this.#hint, h("p", { class: "coach-reason" }, clue), answer);
    fill(this.#action);
    this.#table.say(clue, clue);
  }

  toggle() {
    if (!this.#panel.hidden) return this.#close();
    if (this.button.hidden) return;
    this.#setOpen(true);
    this.#panel.focus({ preventScroll: true });
    this.update();
  }

  /** The hint stays on the board, to be played there. */
  #close() {
    if (this.#panel.contains(document.activeElement)) this.#table.keys.focusBoard();
    this.#setOpen(false);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#panel.hidden = !open;
    this.button.setAttribute("aria-expanded", String(open));
    this.#table.element.classList.toggle("coaching", open);
  }

  /** @param {string} tab */
  #choose(tab) {
    this.#hint.hidden = this.#action.hidden = tab !== "hint";
    this.#overlays.element.hidden = tab !== "odds";
    this.update();
  }

  get #moment() {
    const { view, state } = this.#table;
    // A hint names the cards, so it goes when they are turned down.
    return view.coach && state !== "hidden" ? `${view.game}.${view.event_count}` : "";
  }

  /** Where room is short, the panel lies over other parts. @param {Element} part */
  #covers(part) {
    const [ours, its] = [this.#panel, part].map((one) => one.getBoundingClientRect());
    return ours.left < its.right && its.left < ours.right && ours.top < its.bottom && its.top < ours.bottom;
  }

  update() {
    const { view, state, board } = this.#table;
    this.button.hidden = !view.coach;
    this.#overlays.update();
    if (this.#hinted && this.#hinted !== this.#moment) {
      this.#hinted = "";
      drawAdvice(board, []);
      if (this.#covers(this.#table.prompt.element)) this.#close();
    }
    if (!view.coach) this.#close();
    if (this.#hinted || this.#panel.hidden || this.#hint.hidden) return;
    if (state === "over")
      this.#say(h("a", { class: "button", href: `#/review/${view.id}` }, t("coach-review")));
    else if (state === "hidden") this.#say(t("coach-show-cards"));
    else if (state !== "choosing") this.#say(t("coach-wait"));
    else if (view.moves.every(({ kind }) => kind === "draw")) this.#say(t("coach-draw-first"));
    else this.#ask();
  }

  /** @param {string | HTMLElement} words */
  #say(words) {
    if (this.#hint.contains(document.activeElement) || this.#action.contains(document.activeElement)) {
      this.#panel.focus({ preventScroll: true });
    }
    fill(this.#hint, h("p", { class: "muted" }, words));
    fill(this.#action);
  }

  async #ask() {
    const { id } = this.#table.view;
    const moment = this.#moment;
    this.#hinted = moment;
    this.#say(t("coach-thinking"));
    try {
      const hint = await request("GET tables/{id}/hint", { id, token: tokenFor(id) });
      if (moment === this.#moment && isCurrent(this.#table, hint)) this.#show(hint);
    } catch (error) {
      if (moment !== this.#moment) return;
      this.#hinted = "";
      this.#say(messageOf(error));
      this.#hint.append(button(t("try-again"), () => this.update()));
    }
  }

  /** @param {Hint} hint */
  #show(hint) {
    const table = this.#table;
    const { id } = table.view;
    const whyNot = (/** @type {string} */ move) =>
      request("GET tables/{id}/hint", { id, token: tokenFor(id), query: { move } });
    const ranking = new Ranking(hint, table.board, whyNot, (colour) => called(table.view, colour));
    const [best] = hint.options;
    // The view lists only some of a team's splits, and this may be another.
    const play = () => table.director.turn?.play({ reason: null, ways: [], ...ranking.picked });
    fill(this.#hint, ranking.words, ranking.element);
    fill(this.#action, button(t("coach-play"), play, { class: "button primary" }));
    const reason = ranking.words.textContent ?? "";
    table.say(t("hint-announced", { move: best.text, chance: percent(best.chance), reason }));
  }
}
