// About how long a game takes: the simulated number of cards, at the speed of those who play them.

import { t } from "../i18n/language.js";
import { pauseTempo } from "../storage/settings.js";

// Seconds for a card. The computer's are those of its pauses and its moving, at the normal pace.
const PERSON = 7;
const COMPUTER = 3;

/** Empty if these rules cannot seat so many. @param {Record<string, number>} usualCards by the number of players @param {number} people @param {number} computers */
export function durationWords(usualCards, people, computers) {
  const cards = usualCards[people + computers];
  if (!cards) return "";
  const minutes =
    (cards * (people * PERSON + computers * COMPUTER * pauseTempo())) / (people + computers) / 60;
  const step = minutes < 10 ? 1 : 5;
  return t("setup-duration", { minutes: Math.max(1, Math.round(minutes / step) * step) });
}
