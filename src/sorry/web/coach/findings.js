// What a review says of the whole game: luck against skill, the turning points and the mistakes.

import { symbolIcon } from "../board/symbols.js";
import { lookUp, rich, t } from "../i18n/language.js";
import { sentence, sentences } from "../i18n/words.js";
import { button } from "../ui/controls.js";
import { h, loadStyle, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { analysisRoute } from "./address.js";
import { percent, signedPoints } from "./figures.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Colour } from "../hosts/types.js" */
/** @import { Judgement, Report, Review } from "../hosts/wire.js" */

loadStyle(new URL("findings.css", import.meta.url));

const FAULTS = /** @type {const} */ (["slip", "mistake", "blunder"]);
const MISTAKES_SHOWN = 6;

/** @param {Judgement} choice */
export const gradeChip = ({ grade }) => h("span", { class: `chip grade-${grade}` }, lookUp(`grade-${grade}`));

/** @param {string} title @param {string} lead @param {Child[]} content */
const section = (title, lead, ...content) =>
  h(
    "section",
    { class: "findings" },
    h("h2", null, title),
    h("p", { class: "muted small" }, lead),
    ...content,
  );

/** @param {string} title @param {number} change @param {number} share @param {string} note */
function measure(title, change, share, note) {
  return h(
    "div",
    { class: "measure" },
    h("p", null, h("strong", null, title), h("span", null, signedPoints(change))),
    h("div", { class: "measure-bar", vars: { "--share": share } }),
    h("p", { class: "muted small" }, note),
  );
}

/** @param {Report} report */
function measures({ luck, luck_percentile, luck_text, loss, choices, hinted, grades, skill, skill_text }) {
  const faults = FAULTS.filter((grade) => grades[grade]).map((grade) =>
    t("faults", { grade, count: grades[grade] }),
  );
  const games = Math.min(99, Math.max(1, Math.round(100 * luck_percentile)));
  const best = t("report-best", { best: grades.best, choices });
  const summary = faults.length > 0 ? t("report-with-faults", { best, faults }) : sentence(best);
  const hints = hinted > 0 && t("hinted-moves", { count: hinted });
  return [
    measure(luck_text, luck, luck_percentile, t("report-luck", { games })),
    measure(
      skill_text,
      -loss,
      skill ?? 0,
      choices ? sentences(summary, hints) : hints || t("report-all-forced"),
    ),
  ];
}

/** @typedef {{ownerOf: (colour: string) => string | undefined, flip: (colour: string) => Promise<unknown>}} Claims */

/** @param {Claims} claims @param {string} colour */
function claimButton(claims, colour) {
  const place = h("div", { class: "row" });
  const draw = () => {
    const counted = claims.ownerOf(colour);
    const flip = button(
      t(counted ? "report-not-mine" : "report-mine"),
      () => claims.flip(colour).then(draw),
      { "data-key": "claim" },
    );
    refill(
      place,
      counted &&
        h("a", { class: "button", href: `#/progress/${counted}` }, icon("check"), t("report-counted")),
      flip,
    );
  };
  draw();
  return place;
}

/** @param {Review} review @param {Claims | null} claim */
export function reports({ players, names, moments, taken_back }, claim) {
  const moved = new Set(moments.map(({ colour }) => colour));
  const cards = /** @type {[Colour, Report | null][]} */ (Object.entries(players)).map(([colour, report]) =>
    h(
      "li",
      { class: "report panel", "data-colour": colour },
      h("h3", null, symbolIcon(colour), h("bdi", null, names[colour])),
      report && moved.has(colour)
        ? measures(report)
        : h("p", { class: "muted" }, t(report ? "report-no-moves" : "report-hidden")),
      report && claim && claimButton(claim, colour),
    ),
  );
  const lead = t("reports-note");
  const undone = taken_back > 0 && t("report-take-backs", { count: taken_back });
  return section(t("reports"), sentences(lead, undone), h("ul", { class: "reports plain-list" }, cards));
}

/** The lessons that somebody missed more than once. @param {Review} review */
export function sameKind({ performances, names }) {
  const rows = Object.entries(performances).flatMap(([colour, { mistakes: made }]) =>
    [...new Set(made.map(({ kind }) => kind))].flatMap((kind) => {
      const count = made.filter((each) => each.kind === kind).length;
      const words = { name: h("bdi", null, names[colour]), count, theme: lookUp(`theme-${kind}`) };
      return count > 1 && kind !== "other"
        ? h("li", null, h("strong", null, rich("same-kind-row", words)), " ", lookUp(`moral-${kind}`))
        : [];
    }),
  );
  return (
    rows.length > 0 &&
    section(t("same-kind"), t("same-kind-note"), h("ul", { class: "panel stack plain-list" }, rows))
  );
}

/** @param {Child} mark @param {Child} heading @param {Child} words @param {() => void} onclick */
const entry = (mark, heading, words, onclick) =>
  h(
    "li",
    null,
    h(
      "button",
      { type: "button", onclick },
      mark,
      h("span", { class: "two-lines" }, h("strong", null, heading), h("span", { class: "small" }, words)),
      icon("next"),
    ),
  );

/** @param {Review} review @param {(n: number) => void} onPick */
export function turningPoints({ turning_points, moments, names }, onPick) {
  const rows = turning_points.map(({ n, number, colour, before, after, cause }, index) => {
    const { colour: mover, text } = moments.find((moment) => moment.n === n) ?? moments[0];
    return entry(
      h("span", { class: "graph-flag" }, index + 1),
      rich("turning-point", {
        name: h("bdi", null, names[colour]),
        before: percent(before),
        after: percent(after),
        cause: cause ?? "none",
      }),
      rich("turning-point-move", { number, name: h("bdi", null, names[mover]), move: text }),
      () => onPick(n),
    );
  });
  return rows.length > 0
    ? section(t("turning-points"), t("turning-points-note"), h("ol", { class: "entries plain-list" }, rows))
    : moments.length > 0 && section(t("turning-points"), t("turning-points-none"));
}

/** Nothing judged and nothing wrong are different results. @param {(Report | null)[]} all null for a hidden hand */
function whyNoMistakes(all) {
  const judged = all.some((report) => report && report.skill !== null);
  if (all.includes(null)) return t(judged ? "mistakes-none-seen" : "mistakes-hidden");
  return t(judged ? "mistakes-none" : "mistakes-no-choices");
}

/** @param {Review} review @param {(n: number) => void} onPick */
export function mistakes({ moments, undone, names, players }, onPick) {
  // One that was taken back and then played after all is listed once.
  const dropped = undone.filter(
    (one) => !moments.some(({ number, move }) => number === one.number && move === one.move),
  );
  const rows = [...moments, ...dropped]
    .flatMap(({ choice, ...moment }) => (choice?.better_text ? [{ choice, ...moment }] : []))
    .sort((a, b) => b.choice.loss - a.choice.loss)
    .map(({ number, colour, text, choice, ...where }) =>
      entry(
        symbolIcon(colour),
        [
          gradeChip(choice),
          " ",
          rich("mistake-cost", {
            name: h("bdi", null, names[colour]),
            points: Math.round(100 * choice.loss),
          }),
        ],
        t("n" in where ? "mistake-move" : "mistake-undone", { number, move: text }),
        () =>
          "n" in where ? onPick(where.n) : location.assign(`#/${analysisRoute(where.position, where.seen)}`),
      ),
    );
  if (rows.length === 0) return section(t("mistakes"), whyNoMistakes(Object.values(players)));
  const list = h("ol", { class: "entries plain-list" }, rows.slice(0, MISTAKES_SHOWN));
  const showAll = () => {
    list.append(...rows.slice(MISTAKES_SHOWN));
    rows[MISTAKES_SHOWN].querySelector("button")?.focus();
    more.remove();
  };
  const more = h(
    "button",
    { type: "button", class: "button", onclick: showAll },
    t("mistakes-show-all", { count: rows.length }),
  );
  const lead = t("mistakes-note");
  return section(t("mistakes"), lead, list, rows.length > MISTAKES_SHOWN && more);
}
