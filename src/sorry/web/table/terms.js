// What a table has agreed on besides its rules: a match, a pace and a clock.

import { t } from "../i18n/language.js";
import { sentences } from "../i18n/words.js";

/** @import { View } from "../hosts/types.js" */

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** In the largest unit that `fits`. By default that is one which leaves nothing over. @param {number} seconds */
export function spanWords(seconds, fits = (/** @type {number} */ size) => seconds % size === 0) {
  const [unit, size] = UNITS.find(([, each]) => fits(each)) ?? ["second", 1];
  return t("time-span", { unit, count: Math.floor(seconds / size) });
}

/** "First to 3 wins". @param {{wins?: number | null, points?: number | null}} goal */
export const goalWords = ({ wins, points }) =>
  wins ? t("match-of-wins", { wins }) : t("match-of-points", { points: points ?? 0 });

/** For those who are about to join. It is empty for one ordinary game. @param {View} view */
export function termsOf({ match, pace, clock, lend_after: limit }) {
  return sentences(
    match && t("terms-match", { goal: goalWords(match) }),
    pace === "whenever" && t("terms-whenever"),
    clock && t("terms-clock", { time: spanWords(clock.seconds) }),
    limit !== null && t("terms-lend", { time: spanWords(limit) }),
  );
}
