// Chances and places in words.

import { cardChip } from "../board/cards/card.js";
import { t } from "../i18n/language.js";
import { aboutPawn, cardName } from "../i18n/words.js";
import { h, loadStyle } from "../ui/dom.js";

/** @import { Chances, Colour } from "../hosts/types.js" */

loadStyle(new URL("coach.css", import.meta.url));

/** Never rounded into an impossibility or a certainty. @param {number} chance */
export function percent(chance, digits = 0) {
  const least = 10 ** -digits;
  const value = Number((100 * chance).toFixed(digits));
  if (chance > 0 && value === 0) return t("percent-under", { value: least, digits });
  if (chance < 1 && value === 100) return t("percent-over", { value: 100 - least, digits });
  return t("percent", { value, digits });
}

/** A change of winning chance, in points. @param {number} change */
export function signedPoints(change) {
  const points = Math.round(100 * change);
  return t("signed-points", { sign: points < 0 ? "−" : points > 0 ? "+" : "", points: Math.abs(points) });
}

/** "Red on square 4". @param {string} pawn */
export const pawnName = (pawn) => t("pawn-name", aboutPawn(pawn));

/**
 * The colours of each side. Partners sit opposite each other.
 * @param {Chances} chances @param {boolean} teams
 */
export function sidesOf(chances, teams) {
  const colours = /** @type {Colour[]} */ (Object.keys(chances));
  return teams ? [0, 1].map((seat) => [colours[seat], colours[seat + 2]]) : colours.map((colour) => [colour]);
}

/** Cards as chips, with their names for a screen reader. @param {string[]} cards */
export const cardChips = (cards) =>
  cards.map((card) => [cardChip(card), h("span", { class: "visually-hidden" }, cardName(card))]);
