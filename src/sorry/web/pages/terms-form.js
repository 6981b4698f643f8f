// Choosing a match, a pace and a turn clock.

import { lookUp, t } from "../i18n/language.js";
import { goalWords, spanWords } from "../table/terms.js";
import { dropdown, field, segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { MatchGoal } from "../hosts/wire.js" */
/** @typedef {"together" | "whenever"} Pace */
/** @typedef {{match: MatchGoal | null, pace: Pace, clock: number | null, lend_after: number | null}} Terms */
/** @typedef {{points: boolean, guests: boolean}} Game what decides which terms make sense */

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const CLOCKS = { together: [30, MINUTE, 2 * MINUTE], whenever: [12 * HOUR, DAY, 3 * DAY] };
const LIMITS = [DAY, 3 * DAY, 7 * DAY];
const WINS = [2, 3, 5].map((wins) => ({ wins }));
const POINTS = [300, 500, 1000].map((points) => ({ points }));

/** @param {Game} game @returns {MatchGoal[]} */
const goalsFor = (game) => (game.points ? [...WINS, ...POINTS] : WINS);

/** As many of those that were chosen as this game allows. @param {Partial<Terms>} chosen @param {Game} game @returns {Terms} */
export function termsFor(chosen, game) {
  const pace = game.guests && chosen.pace === "whenever" ? "whenever" : "together";
  const clock = CLOCKS[pace].find((each) => each === chosen.clock) ?? null;
  return {
    match: goalsFor(game).find((each) => JSON.stringify(each) === JSON.stringify(chosen.match)) ?? null,
    pace,
    clock,
    lend_after: (pace === "whenever" && !clock && LIMITS.find((each) => each === chosen.lend_after)) || null,
  };
}

/** @param {Partial<Terms>} chosen is changed in place @param {Game} game @param {() => void} onChange */
export function termsForm(chosen, game, onChange) {
  const now = termsFor(chosen, game);
  /** @template {keyof Terms} K @param {K} key */
  const choose = (key) => (/** @type {Terms[K]} */ value) => {
    chosen[key] = value;
    onChange();
  };
  /**
   * @template {"match" | "clock" | "lend_after"} K
   * @param {K} key @param {string} label @param {string} none
   * @param {NonNullable<Terms[K]>[]} values @param {(value: any) => string} words
   */
  const list = (key, label, none, values, words) => {
    const options = [
      { value: null, label: none },
      ...values.map((value) => ({ value, label: words(value) })),
    ];
    return field(label, dropdown(/** @type {any[]} */ (options), now[key], choose(key), { "data-key": key }));
  };
  const paces = /** @type {Pace[]} */ (["together", "whenever"]).map((value) => ({
    value,
    label: lookUp(`pace-${value}`),
  }));
  const note = (/** @type {string} */ words) => h("p", { class: "muted small" }, words);
  return [
    game.guests &&
      h(
        "fieldset",
        { class: "stack", vars: { "--gap": "0.4rem" } },
        h("legend", null, t("pace-question")),
        segmented("pace", paces, now.pace, choose("pace")),
        now.pace === "whenever" && note(t("pace-whenever-note")),
      ),
    h(
      "div",
      { class: "terms" },
      list("match", t("match"), t("match-none"), goalsFor(game), goalWords),
      list("clock", t("clock"), t("clock-none"), CLOCKS[now.pace], (time) => spanWords(time)),
    ),
    now.clock !== null && note(t("terms-clock", { time: spanWords(now.clock) })),
    now.pace === "whenever" &&
      !now.clock &&
      list("lend_after", t("lend-question"), t("lend-never"), LIMITS, (time) =>
        t("lend-after", { time: spanWords(time) }),
      ),
  ];
}
