// How to play under one table's rules, in words. The engine is what enforces them.

import { cardFace } from "../../board/cards/card.js";
import { t } from "../../i18n/language.js";
import { cardName, sentences } from "../../i18n/words.js";
import { h } from "../../ui/dom.js";
import { examples } from "./examples.js";
import { illustrated, points, ruling } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Options, RulesInfo } from "../../hosts/wire.js" */
/** @import { Chapter } from "./parts.js" */

/** The examples, each to be drawn on this board. @param {RulesInfo} info */
function diagrams({ options, box }) {
  const plain = { ...box, tokens: false };
  return Object.fromEntries(
    Object.entries(examples(options)).map(([name, each]) => [name, { ...each, box: plain }]),
  );
}

/** @param {RulesInfo} info */
function basics({ options, youngest_begins }) {
  const { pawns, deck, teams, points: hands, quick } = options;
  const aim = teams ? t("rule-aim-teams") : t("rule-aim");
  return [
    h("p", { class: "lead" }, aim),
    points(
      t("rule-pieces", { pawns, quick, deck }),
      t("rule-order", { youngest: youngest_begins }),
      hands ? t("rule-turn-with-hand") : t("rule-turn"),
      t("rule-must-move", { hands }),
      t("rule-reshuffle"),
    ),
  ];
}

/** @param {RulesInfo} info */
function moving(info) {
  const { options } = info;
  const { start, bump } = diagrams(info);
  const leaving = {
    low: [t("rule-start-low")],
    any: [t("rule-start-any"), " ", ruling(t("rule-start-any-ruling"))],
    count: [t("rule-start-count")],
  }[/** @type {"low" | "any" | "count"} */ (options.start)];
  return [
    illustrated(
      [
        h("h3", null, t("rule-start-title")),
        points(leaving, t("rule-start-landing"), options.start !== "low" && t("rule-start-split")),
      ],
      start,
    ),
    illustrated(
      [h("h3", null, t("rule-count-title")), points(t("rule-count"), t("rule-bump"), t("rule-own-colour"))],
      bump,
    ),
  ];
}

/**
 * What a card's own line leaves unsaid.
 * @param {Options} options
 * @returns {Record<string, Child>}
 */
function finePrint(options) {
  return {
    2: options.again && !options.points && t("rule-2"),
    4: t("rule-4"),
    7: [
      t("rule-7", { split: options.split }),
      " ",
      ruling(sentences(t("rule-7-order-ruling"), options.split === "any" && t("rule-7-once-ruling"))),
    ],
    10: t("rule-10"),
    11: [t("rule-11"), " ", ruling(t("rule-11-ruling"))],
    sorry: sentences(t("rule-sorry"), options.sorry4 && t("rule-sorry-4")),
  };
}

/** @param {RulesInfo} info */
function cards(info) {
  const { cards, options, box } = info;
  const [notes, pictures] = [finePrint(options), diagrams(info)];
  const entries = cards.map(({ card, copies, text }) => {
    const words = h(
      "div",
      { class: "card-rule-words" },
      h("div", { "aria-hidden": true }, cardFace(card, box)),
      h(
        "div",
        { class: "stack" },
        h(
          "h3",
          null,
          cardName(card),
          " ",
          h("span", { class: "muted small" }, "· ", t("rule-copies", { copies })),
        ),
        h("p", null, text),
        notes[card] && h("p", { class: "muted small" }, notes[card]),
      ),
    );
    return h("li", { class: pictures[card] ? "wide" : null }, illustrated(words, pictures[card]));
  });
  return h("ul", { class: "card-rules plain-list" }, entries);
}

/** @param {RulesInfo} info */
function slides(info) {
  const { options, box } = info;
  const others = box.striped
    ? [t("rule-slide-striped"), " ", ruling(t("rule-slide-striped-ruling"))]
    : [t("rule-slide-others")];
  const whose = {
    others,
    own: [t("rule-slide-own")],
    all: [t("rule-slide-all")],
  }[/** @type {"others" | "own" | "all"} */ (options.slides)];
  return illustrated(
    points(
      t("rule-slide"),
      whose,
      t("rule-slide-shapes"),
      t("rule-slide-bumps"),
      t("rule-slide-passing"),
      options.slides !== "others" && ruling(t("rule-slide-short-ruling")),
    ),
    diagrams(info).slide,
  );
}

/** @param {RulesInfo} info */
function safety(info) {
  const home = info.options.exact
    ? t("rule-home")
    : [t("rule-home-any-count"), " ", ruling(t("rule-home-split-ruling"))];
  return illustrated(
    points(t("rule-safety"), t("rule-safety-safe"), t("rule-safety-back"), home),
    diagrams(info).safety,
  );
}

/** @param {RulesInfo} info */
function tokens(info) {
  const { options } = info;
  const { ice, fire } = diagrams(info);
  return [
    h("p", null, t("rule-tokens")),
    illustrated(
      [
        h("h3", null, t("rule-ice-title")),
        points(
          t("rule-ice"),
          t("rule-ice-frozen"),
          ruling(t("rule-ice-slide-ruling")),
          options.points && ruling(t("rule-ice-hand-ruling")),
        ),
      ],
      ice,
    ),
    illustrated(
      [
        h("h3", null, t("rule-fire-title")),
        points(
          t("rule-fire-give", { teams: options.teams }),
          [t("rule-fire-jump"), " ", ruling(t("rule-fire-jump-ruling"))],
          [t("rule-fire-escort"), " ", ruling(t("rule-fire-escort-ruling"))],
          ruling(t("rule-fire-returns-ruling")),
          options.points && ruling(t("rule-fire-hand-ruling")),
        ),
      ],
      fire,
    ),
  ];
}

/**
 * @param {RulesInfo} info
 * @returns {Chapter[]}
 */
export function playingChapters(info) {
  const { options } = info;
  return [
    { key: "basics", title: t("chapter-basics"), body: basics(info) },
    { key: "moving", title: t("chapter-moving"), body: moving(info) },
    { key: "cards", title: t("chapter-cards"), body: cards(info) },
    { key: "slides", title: t("chapter-slides"), body: slides(info) },
    { key: "safety", title: t("chapter-safety"), body: safety(info) },
    ...(options.tokens ? [{ key: "tokens", title: t("chapter-tokens"), body: tokens(info) }] : []),
  ];
}
