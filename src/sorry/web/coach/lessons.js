// What a review opens with: one player's lessons, each a position to try again, and their best move.

import { symbolIcon } from "../board/symbols.js";
import { lookUp, t } from "../i18n/language.js";
import { button, dropdown, field } from "../ui/controls.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { adviceWords, drawAdvice, exactly } from "./advice.js";
import { cardChips } from "./figures.js";
import { Picker } from "./picker.js";
import { figures } from "./ranking.js";
import { analyse, askedOf, isRight, puzzleAids } from "./verdict.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Analysis, Review, ReviewLesson } from "../hosts/wire.js" */

loadStyle(new URL("lessons.css", import.meta.url));

export class Lessons {
  element = h("section", { class: "lessons", "aria-label": t("review-lessons") });
  #list = h("ol", { class: "plain-list" });
  #review;
  #board;
  #onOpen;
  /** The lesson that is on the board. @type {{row: HTMLElement, body: HTMLElement, picker?: Picker} | null} */
  #open = null;

  /**
   * @param {Review} review @param {BoardView} board @param {string} colour whose lessons come first
   * @param {(lesson: ReviewLesson | null) => void} onOpen hears of a lesson that takes the board, or that there is none
   */
  constructor(review, board, colour, onOpen) {
    this.#review = review;
    this.#board = board;
    this.#onOpen = onOpen;
    // Somebody who has had no choice yet must not be praised for an opponent's.
    const colours = Object.entries(review.players).flatMap(([each, report]) =>
      report && (report.choices || each === colour) ? each : [],
    );
    this.first = colours.includes(colour) ? colour : colours[0];
    const players = colours.map((value) => ({ value, label: review.names[value] }));
    const whose = dropdown(players, this.first, (each) => this.teach(each));
    this.element.hidden = !colours.some((each) => review.players[each]?.choices);
    fill(
      this.element,
      h(
        "div",
        { class: "lessons-head" },
        h("h2", null, t("review-lessons")),
        colours.length > 1 && field(t("progress-whose"), whose),
      ),
      this.#list,
    );
  }

  /** Lists a player's lessons, and perhaps opens the first. @param {string} colour */
  teach(colour = this.first, opened = true) {
    const { lessons = [], best_move: best } = this.#review.players[colour] ?? {};
    const rows = [...lessons, ...(best ? [best] : [])].map((lesson) => {
      const { number, better, theme } = lesson;
      const title = better
        ? t("review-lesson-title", { number, theme: lookUp(`theme-${theme}`) })
        : t("review-lesson-best-title", { number });
      const mark = h("span", { class: "lesson-mark" }, icon(better ? "bulb" : "trophy"));
      const onclick = () => this.#show(row, lesson, colour);
      const row = h("button", { type: "button", "aria-expanded": false, onclick }, mark, title);
      return row;
    });
    this.close();
    fill(
      this.#list,
      lessons.length === 0 && h("li", { class: "muted small" }, t("review-lessons-none")),
      rows.map((row) => h("li", null, row)),
    );
    if (opened && rows.length > 0) rows[0].click();
    else this.#onOpen(null);
  }

  /** Gives the board back. */
  close() {
    this.#open?.picker?.rest();
    this.#open?.row.setAttribute("aria-expanded", "false");
    this.#open?.body.remove();
    this.#open = null;
  }

  /** @param {HTMLElement} row @param {ReviewLesson} lesson @param {string} colour */
  async #show(row, lesson, colour) {
    this.close();
    const body = h("div", { class: "lesson-body" }, h("p", { class: "muted small" }, t("coach-thinking")));
    const open = { row, body };
    this.#open = open;
    row.setAttribute("aria-expanded", "true");
    row.after(body);
    this.#onOpen(lesson);
    try {
      const analysis = await analyse(lesson.position, lesson.seen, lesson.better ?? lesson.move);
      if (open !== this.#open) return;
      this.#board.drawRoutes("trail", []);
      this.#board.showPiles(null, analysis.board.card);
      if (lesson.better) await this.#ask(open, lesson, analysis, colour);
      else this.#tell(body, lesson, analysis, t("review-lesson-well-found"));
      if (document.activeElement === row) row.parentElement?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(body, h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }

  /** @param {{body: HTMLElement, picker?: Picker}} open @param {ReviewLesson} lesson @param {Analysis} analysis @param {string} colour */
  #ask(open, lesson, analysis, colour) {
    const { position, seen } = lesson;
    const { card } = analysis.board;
    const task = h("span", { role: "status", tabindex: -1 }, t("review-lesson-task"));
    /** @param {string} [praise] */
    const answer = (praise) => {
      picker.rest();
      open.picker = undefined;
      const again = button([icon("undo"), t("try-again")], async () => {
        await this.#ask(open, lesson, analysis, colour);
        open.body.querySelector("button")?.focus({ preventScroll: true });
      });
      this.#tell(open.body, lesson, analysis, praise, again).focus({ preventScroll: true });
    };
    const picker = new Picker(this.#board, async (move) => {
      const { hint } = await analyse(position, seen, move, this.#review.match);
      if (!hint || open !== this.#open || picker !== open.picker) return;
      if (hint.asked === lesson.better || (isRight(hint) && hint.asked !== lesson.move))
        return answer(t("puzzle-right"));
      fill(task, t(hint.asked === lesson.move ? "review-lesson-same" : "review-lesson-not-yet"));
      await picker.offer({ ...analysis, position });
      if (document.activeElement === document.body) task.focus({ preventScroll: true });
    });
    open.picker = picker;
    drawAdvice(this.#board, []);
    fill(
      open.body,
      h(
        "div",
        { class: "lesson-task" },
        h("p", null, symbolIcon(colour), " ", cardChips(card ? [card] : analysis.hand), " ", task),
        button([icon("bulb"), t("review-lesson-show")], () => answer()),
      ),
      picker.element,
      puzzleAids(analysis, picker.list),
    );
    return picker.offer({ ...analysis, position });
  }

  /** The answer. @param {HTMLElement} body @param {ReviewLesson} lesson @param {Analysis} analysis @param {string} [praise] @param {HTMLElement} [again] */
  #tell(
    body,
    { advice, reason, better_text: better, text: move, worth },
    { board, hint, hand },
    praise,
    again,
  ) {
    const points = Math.round(100 * worth);
    const words = h(
      "div",
      { tabindex: -1 },
      praise && h("p", null, h("strong", null, praise)),
      adviceWords(advice, (colour) => this.#review.names[colour]),
    );
    this.#board.show(board);
    drawAdvice(
      this.#board,
      hint ? askedOf(hint).steps : [],
      t(better ? "review-better" : "ranking-best"),
      advice,
    );
    fill(
      body,
      words,
      hand.length > 0 && h("p", { class: "row" }, cardChips(hand)),
      figures(
        h(
          "p",
          { class: "small" },
          t(better ? "review-lesson-played" : "review-lesson-lead", { move, points }),
        ),
        exactly(better, reason),
      ),
      again,
    );
    return words;
  }
}
