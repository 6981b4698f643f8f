// What players look up: disputes, variations, the editions side by side, and where it all comes from.

import { rich, t } from "../../i18n/language.js";
import { sentences } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { points, ruling } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { OptionChoice, Options, RulesInfo } from "../../hosts/wire.js" */
/** @import { Chapter } from "./parts.js" */

/** @param {Options} options */
function disputes(options) {
  const passing =
    options.start === "low"
      ? [t("dispute-11-answer")]
      : [t("dispute-11-answer"), " ", ruling(t("dispute-11-ruling"))];
  /** @type {[string, Child][]} */
  const questions = [
    [t("dispute-must"), sentences(t("dispute-must-answer"), options.points && t("dispute-must-hand"))],
    [t("dispute-11"), passing],
    [t("dispute-lap"), t("dispute-lap-answer")],
    [t("dispute-back-in"), t("dispute-back-in-answer")],
    [t("dispute-own-slide"), t("dispute-own-slide-answer")],
    [t("dispute-slide"), t("dispute-slide-answer")],
    [
      t("dispute-7"),
      options.exact ? t("dispute-7-answer", { split: options.split }) : t("dispute-7-any-count-answer"),
    ],
    [t("dispute-overtake"), t("dispute-overtake-answer")],
    [t("dispute-circle"), t("dispute-circle-answer")],
    [t("dispute-sorry"), options.sorry4 ? t("dispute-sorry-4-answer") : t("dispute-sorry-answer")],
  ];
  const entries = questions.map(([question, answer]) =>
    h("div", null, h("dt", null, question), h("dd", null, answer)),
  );
  return h("dl", { class: "disputes" }, entries);
}

/** @param {Options} options */
function variations(options) {
  /** @type {(title: string, inForce: boolean, ...items: Child[]) => HTMLElement} */
  const variation = (title, inForce, ...items) =>
    h(
      "div",
      { class: "stack" },
      h(
        "h3",
        null,
        title,
        " ",
        inForce && h("span", { class: "chip", "data-colour": "green" }, t("variation-in-force")),
      ),
      points(...items),
    );
  return [
    variation(t("option-quick"), options.quick, t("variation-quick")),
    variation(
      t("option-teams"),
      options.teams,
      t("teams-sides"),
      t("teams-pawns"),
      t("teams-bump"),
      options.teams && options.split === "two" ? t("teams-split-two") : t("teams-split-any"),
      ruling(t("teams-swap-ruling")),
    ),
    variation(
      t("option-points"),
      options.points,
      t("points-hand"),
      [t("points-discard"), " ", ruling(t("points-discard-ruling"))],
      ruling(t("points-2-ruling")),
      t("points-score"),
      t("points-bonus"),
      ruling(t("points-team-ruling")),
    ),
  ];
}

/** @param {RulesInfo} info */
function editions({ editions, choices, options, edition }) {
  /** @type {(name: string) => Options} */
  const optionsOf = (name) => editions.find((each) => each.name === name)?.options ?? options;
  const usual = editions.find(({ name }) => name === edition)?.[options.teams ? "team_options" : "options"];
  const houseRules = choices.filter(({ kind }) => kind === "house");
  /** @type {[string, Options][]} */
  const columns = [
    [t("edition-classic"), optionsOf("classic")],
    [t("edition-2013-classic"), optionsOf("fire-ice")],
  ];
  /** @type {(choice: OptionChoice, under: Record<string, unknown>) => string | undefined} */
  const label = ({ name, values }, under) => values.find(({ value }) => value === under[name])?.label;
  /** @type {(title: string, cells: Child[]) => HTMLElement} */
  const row = (title, cells) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td", null, cell)),
    );
  const here = houseRules
    .filter((choice) => label(choice, options) !== label(choice, usual ?? options))
    .map((choice) => [...rich("label", { name: h("strong", null, choice.label) }), label(choice, options)]);
  return [
    h(
      "table",
      { class: "editions-table" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          [t("editions-rule"), ...columns.map(([name]) => name)].map((name) =>
            h("th", { scope: "col" }, name),
          ),
        ),
      ),
      h(
        "tbody",
        null,
        houseRules.map((choice) =>
          row(
            choice.label,
            columns.map(([, under]) => label(choice, under)),
          ),
        ),
        row(t("editions-who-begins"), [t("editions-anyone"), t("editions-youngest")]),
      ),
    ),
    h("p", null, t("editions-note")),
    here.length > 0 && [h("h3", null, t("editions-house-rules")), points(...here)],
  ];
}

const sources = () => [
  h("p", null, t("sources"), " ", ruling()),
  points(t("sources-classic"), t("sources-2013")),
];

const history = () => [h("p", null, t("history-origin")), h("p", null, t("history-deck"))];

/**
 * @param {RulesInfo} info
 * @returns {Chapter[]}
 */
export function referenceChapters(info) {
  return [
    { key: "disputes", title: t("chapter-disputes"), body: disputes(info.options) },
    { key: "variations", title: t("variations"), body: variations(info.options) },
    { key: "editions", title: t("chapter-editions"), body: editions(info) },
    { key: "rulings", title: t("chapter-sources"), body: sources() },
    { key: "history", title: t("chapter-history"), body: history() },
  ];
}
