// What the table says: prompts, the names of choices, and the position read aloud.

import { splitPawn } from "../board/geometry.js";
import { cardName } from "../cards/meaning.js";
import { capital, counted, listed, nameOf } from "../lib/words.js";
import { effects } from "./decision.js";

/** @import { Board, Colour, Step, TableEvent, View } from "../lib/types.js" */
/** @import { Branch, Decision } from "./decision.js" */

/** Whether this colour is the only one played from this screen, and so can be called "you". @param {View} view @param {Colour} colour */
export const isYou = (view, colour) => view.you.colours.length === 1 && view.you.colours[0] === colour;

/** A colour and its partner. @param {View} view @param {Colour} colour @returns {Colour[]} */
export function sideOf(view, colour) {
  const seats = view.seats.map((seat) => seat.colour);
  return view.options.teams ? [colour, seats[(seats.indexOf(colour) + 2) % 4]] : [colour];
}

/** @param {string} text */
export const sentence = (text) => (/[.!?]$/.test(text) ? capital(text) : `${capital(text)}.`);

/** @param {View} view @param {Colour} colour */
export const whoseTurn = (view, colour) =>
  isYou(view, colour) ? "Your turn" : `${nameOf(view, colour)}’s turn`;

/** @param {View} view @param {Colour[]} winners */
export function whoWon(view, winners) {
  if (winners.some((colour) => isYou(view, colour)))
    return winners.length > 1 ? "Your team wins!" : "You win!";
  return `${listed(winners.map((colour) => nameOf(view, colour)))} ${winners.length > 1 ? "win" : "wins"}!`;
}

/** @param {string} card */
export const aCard = (card) => `${card === "8" || card === "11" ? "an" : "a"} ${cardName(card)}`;

/** An event as a sentence that stands alone. @param {TableEvent} event */
export function eventWords({ text, reason }) {
  return reason && !text.toLowerCase().includes(reason.toLowerCase())
    ? `${sentence(text)} ${sentence(reason)}`
    : sentence(text);
}

/** @param {string} place */
function placeWords(place) {
  if (place === "start") return "in Start";
  if (place === "home") return "Home";
  return place.startsWith("s") ? `on Safety ${place.slice(1)}` : `on square ${place}`;
}

/** @param {string} pawn */
function pawnWords(pawn) {
  const { colour, place } = splitPawn(pawn);
  return `${colour} pawn ${placeWords(place)}`;
}

/** @param {Step[]} steps */
const stepWords = (steps) => steps.map(({ text }) => sentence(text)).join(" ");

/** @param {Branch} branch */
export function choiceWords(branch) {
  if (branch.kind === "draw") return "Draw a card.";
  if (branch.kind === "card") return `The ${cardName(branch.card ?? "")} card.`;
  if (branch.kind === "pawn") return sentence(pawnWords(branch.where ?? ""));
  return branch.kind === "button" ? sentence(branch.words ?? "") : stepWords(effects(branch));
}

/** @param {Step[]} steps @param {Colour[]} side the mover's colour first */
export function warning(steps, side) {
  const hit = steps.flatMap(({ bumped }) => bumped).map((pawn) => splitPawn(pawn).colour);
  if (hit.includes(side[0])) return "Careful! That sends your own pawn back to Start.";
  return side.some((colour) => hit.includes(colour))
    ? "Careful! That sends your partner’s pawn back to Start."
    : "";
}

/** What the player must do next. @param {Decision} decision */
export function instruction({ choices, steps, pawn }) {
  const has = (/** @type {string} */ name) => choices.some(({ kind, key }) => kind === name || key === name);
  const jump = has("pawn") ? ", or first jump with your Fire pawn" : "";
  if (has("draw")) return `Tap the deck to draw a card${jump}.`;
  if (has("card")) return `Choose a card${jump}.`;
  if (has("ice")) return "Tap a pawn to freeze it.";
  if (has("fire")) return "Tap a pawn to give it Fire.";
  if (has("escort")) return "Fire may bring one more pawn Home. Tap it.";
  if (has("swap")) return "Swap with that pawn, or bump it?";
  if (has("discard") && choices.length === 1) return "Discard this card, or choose another.";
  if (!pawn) {
    const moved = steps.some(({ kind }) => kind === "forward");
    return moved ? "Tap a second pawn for the rest of the 7." : "Tap a pawn to move.";
  }
  const kinds = new Set(effects(pawn).map(({ kind }) => kind));
  if (kinds.has("sorry") && choices.length > 1) return "Tap the pawn to bump.";
  if (kinds.has("swap") && !kinds.has("forward")) return "Tap the pawn to swap with.";
  return choices.length > 1 ? "Tap where it should go." : "Tap the lit place to move there.";
}

/** The whole position, for those who cannot see it. @param {View} view @param {Board} board */
export function positionWords(view, board) {
  const colours = view.seats.map(({ colour, name }) => {
    const places = board.pawns[colour] ?? [];
    const parts = [...new Set(places)].map((place) => {
      const count = places.filter((other) => other === place).length;
      return `${count} ${placeWords(place)}`;
    });
    const who = name.toLowerCase() === colour ? name : `${name}, ${colour}`;
    return `${who}: ${listed(parts)}.`;
  });
  const token = (/** @type {string} */ name, /** @type {string | null} */ pawn) =>
    `${name} is ${pawn ? `on the ${pawnWords(pawn)}` : "in the middle"}.`;
  return [
    board.turn ? `${whoseTurn(view, board.turn)}.` : whoWon(view, board.winners),
    ...(board.card ? [`The card is ${sentence(aCard(board.card)).replace("A", "a")}`] : []),
    ...colours,
    ...(view.options.tokens ? [token("Fire", board.fire), token("Ice", board.ice)] : []),
    `${counted(view.pile, "card")} left to draw.`,
  ].join(" ");
}

/** Why each stuck pawn is stuck. @param {View} view */
export function reasonWords({ stuck }) {
  const lines = Object.entries(stuck).flatMap(([pawn, cards]) =>
    Object.entries(cards).map(([card, why]) => sentence(`${pawnWords(pawn)}, with ${aCard(card)}: ${why}`)),
  );
  return lines.join(" ");
}
