// What a player can ask to have read out. It is shown as well as spoken.

import { cardName } from "../cards/meaning.js";
import { toast } from "../lib/dialog.js";
import { counted, listed } from "../lib/words.js";
import { aCard, eventWords, pawnWords, placeWords, sentence, whoseTurn, whoWon } from "./wording.js";

/** @import { Table } from "./table.js" */

/** The words cover part of the board, so they go as soon as the player does anything. @param {string} words */
function readOut(words) {
  toast(words);
  const shown = document.querySelector(".toast");
  for (const type of ["keydown", "pointerdown"]) {
    document.addEventListener(type, () => shown?.remove(), { once: true, capture: true });
  }
}

/** @param {Table} table */
export function readPosition({ view, playback: { board }, hand }) {
  const colours = view.seats.map(({ colour, name }) => {
    const places = board.pawns[colour] ?? [];
    const parts = [...new Set(places)].map(
      (place) => `${places.filter((other) => other === place).length} ${placeWords(place)}`,
    );
    return `${name.toLowerCase() === colour ? name : `${name}, ${colour}`}: ${listed(parts)}`;
  });
  const token = (/** @type {string} */ name, /** @type {string | null} */ pawn) =>
    `${name} is ${pawn ? `on the ${pawnWords(pawn)}` : "in the middle"}`;
  const facts = [
    board.turn ? whoseTurn(view, board.turn) : whoWon(view, board.winners),
    ...(board.card ? [`the card is ${aCard(board.card)}`] : []),
    ...(hand.visible.length > 0 ? [`you hold ${listed(hand.visible.map(cardName))}`] : []),
    ...colours,
    ...(view.options.tokens ? [token("Fire", board.fire), token("Ice", board.ice)] : []),
    `${counted(view.pile, "card")} left to draw`,
  ];
  readOut(facts.map(sentence).join(" "));
}

/** @param {Table} table */
export function readLog({ view, log }) {
  const lines = log.latest(view.seats.length).map((event) => eventWords(view, event));
  readOut(lines.join(" ") || "Nobody has moved yet.");
}

/** @param {Table} table */
export function readReasons({ view, director: { turn } }) {
  const card = turn?.card;
  if (!card) return readOut("This needs a card of yours in play.");
  const lines = Object.entries(view.stuck).flatMap(([pawn, why]) =>
    why[card] ? sentence(`${pawnWords(pawn)}: ${why[card]}`) : [],
  );
  readOut(lines.join(" ") || "Every pawn can move.");
}
