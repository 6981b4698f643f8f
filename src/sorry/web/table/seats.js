// Who is playing, whose turn it is, and how many pawns each has Home.

import { pawnIcon } from "../board/pieces.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { seatNote } from "../social/index.js";
import { isYou, sideOf } from "./wording.js";

/** @import { Board, Colour, Seat, View } from "../lib/types.js" */

/** A row of houses, lit for each pawn that is Home. @param {Board} board @param {Colour} colour */
export function homeCount(board, colour) {
  const places = board.pawns[colour] ?? [];
  const home = places.filter((place) => place === "home").length;
  return h(
    "span",
    { class: "home-count", role: "img", "aria-label": `${home} of ${places.length} Home` },
    places.map((_, index) => h("i", { class: index < home ? "lit" : null })),
  );
}

/** @param {View} view @param {Board} board @param {Seat} seat */
function plate(view, board, seat) {
  const { colour, name } = seat;
  const partner = sideOf(view, colour)[1];
  const you = isYou(view, colour) && name.toLowerCase() !== "you" ? "you" : "";
  const note = seatNote(seat) || you || (partner && isYou(view, partner) ? "partner" : "");
  // The totals of a game just ended must not give the result away before it has been played out here.
  const total = view.status === "over" && board.turn ? null : view.totals?.[colour];
  return h(
    "li",
    { class: "seat", "data-colour": colour, "aria-current": board.turn === colour ? "true" : null },
    pawnIcon(colour),
    h(
      "span",
      { class: "seat-name" },
      h("bdi", { title: name }, name),
      seat.bot && icon("bot"),
      h("span", { class: "visually-hidden" }, `, ${colour}${seat.bot ? ", computer" : ""}`),
    ),
    h(
      "span",
      { class: "seat-state" },
      homeCount(board, colour),
      note && h("span", { class: seatNote(seat) ? "seat-note absent" : "seat-note" }, note),
      total ? h("span", { class: "seat-total" }, total, h("span", { class: "seat-unit" }, " pts")) : null,
    ),
  );
}

export class Seats {
  element = h("ul", { class: "seats plain-list", "aria-label": "Players" });
  #shown = "";

  /** @param {View} view @param {Board} board as far as it has been shown */
  show(view, board) {
    const homes = Object.values(board.pawns).map(
      (places) => places.filter((place) => place === "home").length,
    );
    const facts = JSON.stringify([view.seats, view.you.colours, view.totals, board.turn, homes]);
    if (facts === this.#shown) return;
    this.#shown = facts;
    this.element.dataset.count = String(view.seats.length);
    fill(
      this.element,
      view.seats.map((seat) => plate(view, board, seat)),
    );
  }

  /** @param {Colour} colour */
  of(colour) {
    return this.element.querySelector(`.seat[data-colour="${colour}"]`);
  }
}
