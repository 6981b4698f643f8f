// An earlier move, on a second board that lies over the live one. The game goes on underneath.

import { BoardView } from "../board/board.js";
import { splitPawn } from "../board/geometry.js";
import { t } from "../i18n/language.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { TableEvent } from "../hosts/types.js" */
/** @import { TableScreen } from "./table.js" */

/** For a move with no event before it: its pawns, put back where they came from. @param {TableEvent} event */
function undone({ board, steps }) {
  const pawns = Object.fromEntries(
    Object.entries(board.pawns).map(([colour, places]) => [colour, [...places]]),
  );
  /** @param {string} pawn @param {string} now */
  const putBack = (pawn, now) => {
    const { colour, place } = splitPawn(pawn);
    pawns[colour][pawns[colour].indexOf(now)] = place;
  };
  for (const { kind, pawn, end, bumped } of [...steps].reverse()) {
    for (const victim of bumped) putBack(victim, "start");
    if (pawn && end && kind !== "fire" && kind !== "ice") putBack(pawn, end);
  }
  return { ...board, pawns };
}

export class Past {
  /** The move being shown. @type {TableEvent | null} */
  event = null;
  #table;
  /** @type {HTMLElement | undefined} */
  #sheet;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
  }

  /** With null, the game again. The table's element fires "pastchange". @param {TableEvent | null} event */
  async show(event) {
    if (event === this.event) return;
    const { connection, element, keys, stage } = this.#table;
    this.event = event;
    element.dispatchEvent(new Event("pastchange"));
    // An event carries only the board that it left behind.
    const [before] = event && event.n > 1 ? await connection.log(event.n - 2).catch(() => []) : [];
    if (event !== this.event) return;
    if (this.#sheet?.contains(document.activeElement)) keys.focusBoard();
    this.#sheet?.remove();
    if (event) this.#sheet = stage.appendChild(this.#draw(event, before?.board ?? undone(event)));
  }

  /** @param {TableEvent} event @param {TableEvent["board"]} before */
  #draw({ colour, card, steps }, before) {
    const { box, view } = this.#table;
    const board = new BoardView({ box, facing: view.you.colours[0] });
    board.show({ ...before, turn: colour });
    board.showPiles(null, card);
    board.drawRoutes("preview", steps);
    const back = h("button", { type: "button", class: "button primary" }, icon("play"), t("back-to-game"));
    return h("div", { class: "past", onclick: () => this.show(null) }, board.element, back);
  }
}
