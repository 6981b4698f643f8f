// The odds that a player can switch on over the table's board.

import { request } from "../hosts/api.js";
import { t } from "../i18n/language.js";
import { tokenFor } from "../storage/seats.js";
import { recall, remember } from "../storage/storage.js";
import { toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { cardsLeft, chanceList, dangerList, drawDangers } from "./odds.js";

/** @import { TableScreen } from "../table/table.js" */
/** @import { Odds } from "../hosts/wire.js" */

const OFF = { danger: false, cards: false, chances: false };

/** Whether an answer is about the position on the screen, for the table may have moved on. @param {TableScreen} table @param {{position: string}} answer */
export const isCurrent = (table, { position }) => table.view.position === position;

export class Overlays {
  #table;
  #on = { ...OFF, ...recall("overlays", {}) };
  #top = h("div", { class: "coach-overlay top" });
  #bottom = h("div", { class: "coach-overlay bottom" });
  #words = h("div");
  /** @type {Odds | null} */
  #odds = null;
  #asked = "";
  #answered = "";
  #waiting = false;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    table.stage.append(this.#top, this.#bottom);
    /** @type {(name: keyof typeof OFF, label: string, note: string) => HTMLElement} */
    const choice = (name, label, note) =>
      toggle(label, note, this.#on[name], (on) => {
        this.#on[name] = on;
        remember("overlays", this.#on);
        this.update();
      });
    this.element = h(
      "div",
      { class: "coach-switches" },
      choice("chances", t("odds-chances"), t("odds-chances-note")),
      choice("cards", t("odds-cards"), t("odds-cards-note", { hands: table.view.options.points })),
      choice("danger", t("odds-danger"), t("odds-danger-note")),
      this.#words,
    );
  }

  /** What there is to ask now; empty if nothing. */
  get #question() {
    const { view, state } = this.#table;
    const wanted = view.coach && state !== "over" && Object.values(this.#on).includes(true);
    return wanted ? JSON.stringify([view.game, view.event_count, this.#on, this.#onlooking]) : "";
  }

  /** On a shared screen the odds must not give a hand away, so they are an onlooker's until one is face up. */
  get #onlooking() {
    const { view, state } = this.#table;
    return view.options.points && view.you.colours.length > 1 && state !== "choosing";
  }

  update() {
    const question = this.#question;
    if (question && question !== this.#asked && this.#table.state !== "busy" && !this.#waiting)
      this.#ask(question);
    if (question && question === this.#answered) this.#show(this.#odds);
    else if (!question || this.#onlooking) this.#show(null);
    // The figures stay until new ones come, so that they do not blink at every move.
    else drawDangers(this.#table.board, []);
  }

  /** @param {string} question */
  async #ask(question) {
    const { id } = this.#table.view;
    const onlooking = this.#onlooking;
    const token = onlooking ? null : tokenFor(id);
    this.#waiting = true;
    this.#asked = question;
    try {
      const odds = await request("GET tables/{id}/odds", { id, token, query: { danger: this.#on.danger } });
      // An onlooker's position lacks the hand that ours has.
      if (onlooking || isCurrent(this.#table, odds)) [this.#odds, this.#answered] = [odds, question];
    } catch (error) {
      this.#show(null);
      fill(this.#words, h("p", { class: "problem" }, messageOf(error)));
    }
    this.#waiting = false;
    this.update();
  }

  /** @param {Odds | null} odds */
  #show(odds) {
    const { board, view, state } = this.#table;
    const { danger, cards, chances } = this.#on;
    const dangers = odds?.dangers ?? [];
    fill(this.#top, odds && chances && chanceList(odds.chances, view.options.teams));
    fill(this.#bottom, odds && cards && cardsLeft(odds.unseen));
    fill(this.#words, odds && danger && dangerList(dangers));
    // Half of a split 7 may have been acted out.
    const unmoved = dangers.every(({ pawn }) => board.element.querySelector(`[data-pawn="${pawn}"]`));
    drawDangers(board, state !== "busy" && unmoved ? dangers : []);
  }
}
