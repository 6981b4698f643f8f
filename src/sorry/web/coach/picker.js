// Making a move on a board that is not a table's: on the analysis board, in a puzzle, or beside a cardboard one.

import { cardChip } from "../board/cards/card.js";
import { PLACES, splitPawn } from "../board/geometry.js";
import { request } from "../hosts/api.js";
import { t } from "../i18n/language.js";
import { sentence } from "../i18n/words.js";
import { boardTargets } from "../table/board-targets.js";
import { Decision } from "../table/decision.js";
import { choiceWords, instruction } from "../table/wording.js";
import { button } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Target } from "../board/targets.js" */
/** @import { Analysis } from "../hosts/wire.js" */
/** @import { Branch } from "../table/decision.js" */
/** @typedef {Pick<Analysis, "options" | "board" | "moves" | "parts" | "stuck"> & {position: string}} Choices */

export class Picker {
  /** What to do next, with its buttons. It belongs under the board. */
  element = h("div", { class: "picker" });
  /** The same choices as buttons, for the keyboard. */
  list = h("div", { class: "picker-list" });
  #words = h("p", { class: "small", role: "status" });
  #tools = h("div", { class: "picker-tools" });
  #board;
  #onMove;
  /** @type {Choices | null} */
  #choices = null;
  /** @type {Decision | null} */
  #decision = null;

  /**
   * @param {BoardView} board
   * @param {(move: string) => Promise<unknown>} onMove is given illegal moves too, and throws the ruling
   */
  constructor(board, onMove) {
    this.#board = board;
    this.#onMove = onMove;
    this.element.append(this.#words, this.#tools);
  }

  /** @param {Choices} choices */
  offer(choices) {
    this.#choices = choices;
    this.#decision = new Decision(choices);
    const { cards } = this.#decision;
    if (cards.length === 1 && this.#decision.choices.length === 1) this.#decision.pick(cards[0]);
    return this.#draw();
  }

  /** Offers nothing, and says this. @param {string} words */
  rest(words = "") {
    this.#decision = null;
    this.#board.offer({ targets: [] });
    this.#say(words);
    fill(this.#tools);
    fill(this.list);
  }

  /** @param {string} words */
  #say(words, isRuling = false) {
    this.#words.textContent = words;
    this.#words.classList.toggle("problem", isRuling);
  }

  async #draw() {
    const [decision, choices, board] = [this.#decision, this.#choices, this.#board];
    if (!decision || !choices) return;
    board.show(choices.board);
    await board.play(decision.steps, 0);
    if (decision !== this.#decision) return;
    const branches = decision.options;
    const lit = boardTargets(decision);
    board.offer({
      targets: [...lit, ...this.#otherPlaces(decision, lit)],
      onPick: (target) => {
        const branch = branches.find(({ key }) => key === target.key);
        if (branch) this.#pick(branch);
        else if (!target.selected) this.#tryPlace(decision, splitPawn(target.where ?? "").place);
      },
      onPoint: (target) => board.point(target?.key ?? null),
      onMiss: (pawn) => pawn && this.#whyStuck(decision, choices, pawn),
    });
    this.#say(instruction(decision));
    /** @type {(branch: Branch, label: import("../ui/dom.js").Child, more?: object) => HTMLElement} */
    const key = (branch, label, more) =>
      button(label, () => this.#pick(branch), { "data-key": branch.key, ...more });
    const back = () => {
      decision.back();
      return this.#draw();
    };
    refill(
      this.#tools,
      (decision.cards.length > 1 || !decision.card ? decision.cards : []).map((branch) =>
        key(branch, cardChip(branch.card ?? ""), {
          "aria-label": choiceWords(branch),
          "aria-pressed": branch.card === decision.card,
        }),
      ),
      decision.choices.flatMap((branch) =>
        branch.where || branch.card ? [] : key(branch, branch.words ?? t("move-draw")),
      ),
      decision.canGoBack && button([icon("undo"), t("button-back")], back, { "data-key": "back" }),
    );
    const focused = this.list.contains(document.activeElement);
    fill(
      this.list,
      branches.flatMap((branch) => (branch.where ? key(branch, choiceWords(branch)) : [])),
    );
    if (focused) (this.list.querySelector("button") ?? this.#tools.querySelector("button"))?.focus();
  }

  /** The pawn in hand may be tried anywhere. @param {Decision} decision @param {Target[]} lit @returns {Target[]} */
  #otherPlaces({ pawn }, lit) {
    const { colour } = splitPawn(pawn?.where ?? "");
    const taken = lit.map(({ where = "" }) => splitPawn(where).place);
    return PLACES.filter((place) => pawn && !taken.includes(place)).map((place) => ({
      key: `try-${place}`,
      kind: "place",
      where: `${colour}:${place}`,
      quiet: true,
    }));
  }

  /** @param {Decision} decision @param {string} place */
  #tryPlace({ card, steps, pawn }, place) {
    const played = card ?? this.#choices?.board.card;
    const settled = steps.map(({ kind, pawn, to }) => ({ kind, pawn, to }));
    const body = { card: played ?? "", steps: [...settled, { pawn: pawn?.where ?? null, to: place }] };
    if (played) this.#send(request("POST sketches/move", { body }).then(({ move }) => move));
  }

  /** @param {Decision} decision @param {Choices} choices @param {string} pawn */
  #whyStuck({ card, steps }, { stuck, board }, pawn) {
    const reason = steps.length === 0 && stuck[pawn]?.[card ?? board.card ?? ""];
    if (reason) this.#say(sentence(reason), true);
  }

  /** @param {Branch} branch */
  async #pick(branch) {
    const decision = this.#decision;
    if (!decision) return;
    decision.pick(branch);
    const { outcome } = decision;
    if (outcome) return this.#send(outcome.notation, true);
    try {
      await decision.askForParts(this.#choices?.position ?? "");
      await this.#draw();
    } catch (error) {
      decision.back();
      await this.#draw();
      this.#say(messageOf(error), true);
    }
  }

  /** @param {string | Promise<string>} move @param {boolean} [picked] whether the decision has gone on to it */
  async #send(move, picked = false) {
    const [decision, choices] = [this.#decision, this.#choices];
    this.rest();
    try {
      await this.#onMove(await move);
    } catch (error) {
      if (choices !== this.#choices) return;
      if (picked) decision?.back();
      this.#decision = decision;
      await this.#draw();
      this.#say(messageOf(error), true);
    }
  }
}
