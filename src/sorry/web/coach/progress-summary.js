// What "Your play" shows of one person.

import { lookUp, t } from "../i18n/language.js";
import { rulesTitle } from "../i18n/words.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { analysisRoute } from "./address.js";
import { signedPoints } from "./figures.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Habit, Progress, Score } from "../hosts/wire.js" */
/** @import { Part } from "./your-play.js" */

const GAMES_DRAWN = 30;

/** @param {number} share */
const outOf100 = (share) => Math.round(100 * share);

/** @param {string} title @param {Child[]} content */
const panel = (title, ...content) => h("section", { class: "panel stack" }, h("h2", null, title), ...content);

/** A dot for each game, on a bar as long as its doubt. @param {Progress["skills"]} skills */
function chart(skills) {
  const known = skills.flatMap((skill) => skill ?? []).slice(-GAMES_DRAWN);
  const columns = known.map(({ value, interval }) =>
    h("span", { vars: { "--value": value, "--least": interval[0], "--most": interval[1] } }),
  );
  const label = t("progress-chart", { values: known.map(({ value }) => `${outOf100(value)}`) });
  return h("div", { class: "skill-chart", role: "img", "aria-label": label }, columns);
}

/** @param {Progress} progress */
function skillPanel({ skill, skills, trend, hinted }) {
  const hints = hinted > 0 && h("p", null, t("hinted-moves", { count: hinted }));
  if (!skill) return panel(t("progress-skill"), hints || h("p", null, t("skill-unknown")));
  const [least, most] = skill.interval.map(outOf100);
  return panel(
    t("progress-skill"),
    h(
      "p",
      null,
      h("strong", { class: "big-figure" }, outOf100(skill.value)),
      " ",
      t("progress-likely", { least, most }),
    ),
    chart(skills),
    h("p", null, lookUp(`trend-${trend ?? "unknown"}`)),
    hints,
    h("p", { class: "muted small" }, t("progress-scale")),
  );
}

/** @param {string} title @param {Score[]} scores @param {(label: string) => string} name */
const results = (title, scores, name) =>
  scores.length > 0 && [
    h("h3", null, title),
    h(
      "dl",
      { class: "results" },
      scores.map(({ label, wins, games }) => [
        h("dt", null, h("bdi", null, name(label))),
        h("dd", null, t("progress-won", { wins, games })),
      ]),
    ),
  ];

/** @param {Habit} habit @param {Part[]} parts @param {string} person */
function habitCard({ code, title, lesson, count, loss, examples }, parts, person) {
  const links = examples.map(({ game, number }, index) => {
    const { choices, performance } = parts[game];
    const at = performance.mistakes.findIndex((each) => each.number === number && each.kind === code);
    const { position, seen } = choices[at] ?? choices[0];
    return h(
      "a",
      { class: "button", href: `#/${analysisRoute(position, seen)}` },
      t("progress-example", { number: index + 1 }),
    );
  });
  const practise = h(
    "a",
    { class: "button", href: `#/puzzles/mine/${encodeURIComponent(person)}/${code}` },
    icon("bulb"),
    t("progress-practise"),
  );
  return h(
    "li",
    { class: "panel stack" },
    h("h3", null, title),
    h("p", { class: "muted small" }, t("progress-cost", { count, cost: signedPoints(-loss) })),
    h("p", null, lesson),
    h("div", { class: "row" }, practise, links),
  );
}

/** @param {Progress} progress @param {Part[]} parts @param {string} person */
export function summaryOf(progress, parts, person) {
  const { games, luck_text, luck_percentile, by_opponents, by_rules, habits } = progress;
  const runs = Math.min(99, Math.max(1, outOf100(luck_percentile)));
  const noHabits = t(progress.skill ? "mistakes-none" : "mistakes-no-choices");
  const all = h(
    "a",
    { class: "button primary", href: `#/puzzles/mine/${encodeURIComponent(person)}` },
    t("progress-practise-all"),
  );
  return [
    h(
      "div",
      { class: "progress-grid" },
      skillPanel(progress),
      panel(
        t("progress-results", { count: games }),
        h("p", null, h("strong", null, t("label", { name: luck_text })), t("progress-luck", { runs })),
        results(t("progress-opponents"), by_opponents, (label) => label),
        results(t("progress-rules"), by_rules, rulesTitle),
      ),
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", null, t("progress-habits")),
      h("p", { class: "muted small" }, habits.length > 0 ? t("progress-habits-note") : noHabits),
      habits.length > 0 && h("div", { class: "row" }, all),
      h(
        "ol",
        { class: "progress-grid plain-list" },
        habits.map((habit) => habitCard(habit, parts, person)),
      ),
    ),
  ];
}
