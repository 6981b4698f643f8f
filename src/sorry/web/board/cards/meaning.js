// What a card can do, in words. The server says which powers each card has.

import { lookUp, phraseOf, t } from "../../i18n/language.js";
import { sentences } from "../../i18n/words.js";

/** @import { Box, Power } from "../../hosts/wire.js" */

const EXTRAS = ["ice", "fire", "again"];

/** A card's alternatives, and what comes with it whichever is chosen. @param {string} card @param {Box} box */
export function powers(card, box) {
  const choices = box.powers[card].filter(({ kind }) => !EXTRAS.includes(kind));
  return { choices, extras: box.powers[card].filter((power) => !choices.includes(power)) };
}

/** The line or two under a card's pictures. @param {Power[]} choices */
export function captionLines(choices) {
  const [first, second, third] = choices.map(({ kind, count }) =>
    phraseOf(`caption-${kind}`, { count: count ?? 0 }),
  );
  if (third) return [t("captions-two", { first, second }), t("captions-last", { last: third })];
  return [t("captions-one", { first }), ...(second ? [t("captions-last", { last: second })] : [])];
}

/** A card's meaning in a sentence or two. @param {string} card @param {Box} box */
export function cardMeaning(card, box) {
  const { choices, extras } = powers(card, box);
  const phrases = choices.map(({ kind, count }) => phraseOf(`meaning-${kind}`, { count: count ?? 0 }));
  return sentences(
    t("meanings", { choices: phrases }),
    ...extras.map(({ kind }) => lookUp(`meaning-${kind}`)),
  );
}
