// What is printed on each card under a table's options. It only describes: the server says what is legal.

/** @typedef {{start?: string, again?: boolean, sorry4?: boolean, tokens?: boolean}} CardOptions */
/** @typedef {{picture: string, short: string, long: string}} Power */

export const CARDS = ["1", "2", "3", "4", "5", "7", "8", "10", "11", "12", "sorry"];

/** @param {string} card */
export const cardName = (card) => (card === "sorry" ? "Sorry!" : card);

/** @type {(picture: string, short: string, long: string) => Power} */
const power = (picture, short, long) => ({ picture, short, long });
const forward = (/** @type {string} */ count) =>
  power("forward", `Forward ${count}`, `move forward ${count}`);
const back = (/** @type {string} */ count) => power("back", `Back ${count}`, `move back ${count}`);

const START = power("start", "Start", "bring a pawn out of Start");
const SPLIT = power("split", "Split", "split the 7 between two pawns");
const SWAP = power("swap", "Swap", "swap places with another colour’s pawn");
const BUMP = power("bump", "Bump", "jump from Start onto another colour’s pawn and send it back");
const AGAIN = power("again", "Go again", "Then go again.");
const ICE = power("ice", "Ice", "First freeze an opponent’s pawn with Ice.");
const FIRE = power("fire", "Fire", "First you may give Fire to your pawn.");

/**
 * A card's alternatives, and what comes with it whichever is chosen.
 * @param {string} card @param {CardOptions} options
 * @returns {{choices: Power[], extras: Power[]}}
 */
export function powers(card, { start = "low", again = true, sorry4 = false, tokens = false }) {
  if (card === "sorry") return { choices: sorry4 ? [BUMP, forward("4")] : [BUMP], extras: [] };
  if (card === "4") return { choices: [back("4")], extras: [] };
  const starts = start !== "low" || card === "1" || card === "2";
  const other = { 7: [SPLIT], 10: [back("1")], 11: [SWAP] }[card] ?? [];
  const token = { 1: [ICE], 2: [FIRE] }[card] ?? [];
  return {
    choices: [...(starts ? [START] : []), forward(card), ...other],
    extras: [...(tokens ? token : []), ...(again && card === "2" ? [AGAIN] : [])],
  };
}

/** A card's meaning in a sentence or two. @param {string} card @param {CardOptions} [options] */
export function cardMeaning(card, options = {}) {
  const { choices, extras } = powers(card, options);
  const main = choices.map(({ long }) => long).join(", or ");
  return [`${main[0].toUpperCase()}${main.slice(1)}.`, ...extras.map(({ long }) => long)].join(" ");
}
