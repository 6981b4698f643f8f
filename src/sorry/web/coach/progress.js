// "Your play": one person's games on this device, over time. `#/progress`, and perhaps their name.

import { framed, pageHead } from "../app/frame.js";
import { request } from "../hosts/api.js";
import { listTables } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { button, dropdown, field } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { messageOf, PlainError } from "../ui/errors.js";
import { countGames } from "./counting.js";
import { summaryOf } from "./progress-summary.js";
import { byPerson, hideParts, keptParts } from "./saved-reviews.js";

for (const name of ["findings.css", "progress.css"]) loadStyle(new URL(name, import.meta.url));

// They all go to the host in one request.
const LATEST_GAMES = 300;

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, [wanted], signal) {
  const news = h("p", { class: "muted", role: "status" });
  const chooser = h("div", { class: "progress-person" });
  const body = h("div", { class: "stack progress" });
  let drawing = 0;

  async function draw(catchingUp = false) {
    const mine = ++drawing;
    const people = byPerson(
      await keptParts().catch(() => Promise.reject(new PlainError(t("progress-no-storage")))),
    );
    const key = wanted !== undefined && people.has(wanted) ? wanted : ([...people.keys()][0] ?? "");
    const all = people.get(key) ?? [];
    const parts = all.slice(-LATEST_GAMES);
    const games = parts.map(({ performance }) => performance);
    const progress = games.length > 0 && (await request("POST progress", { body: { games } }));
    if (mine !== drawing) return;
    const options = [...people].map(([value, [{ name }]]) => ({ value, label: name || t("you") }));
    const choose = (/** @type {string} */ value) =>
      location.assign(`#/progress/${encodeURIComponent(value)}`);
    fill(chooser, options.length > 1 && field(t("progress-whose"), dropdown(options, key, choose)));
    const forget = async () => {
      if (
        !(await confirm({
          title: t("progress-forget"),
          text: t("progress-forget-warning"),
          yes: t("delete"),
        }))
      )
        return;
      await hideParts(all);
      await draw();
    };
    const nothing = h(
      "div",
      { class: "panel stack" },
      h("p", null, t("progress-none")),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: "#/new" }, t("set-up")),
        h("a", { class: "button", href: "#/puzzles" }, t("puzzles")),
      ),
    );
    if (progress)
      fill(
        body,
        all.length > parts.length &&
          h("p", null, t("progress-latest", { shown: parts.length, count: all.length })),
        summaryOf(progress, parts, key),
        h("div", { class: "row" }, button(t("progress-forget"), forget)),
      );
    else fill(body, !catchingUp && nothing);
  }

  async function catchUp() {
    /** @type {(number: number, count: number) => void} */
    const tell = (number, count) => fill(news, t("progress-reviewing", { number, count }));
    await countGames(await listTables(), tell, signal);
    fill(news);
  }

  await draw(true);
  framed(
    root,
    t("progress"),
    pageHead(t("progress"), t("progress-lead")),
    h("div", { class: "stack" }, chooser, news, body),
  );
  const report = (/** @type {unknown} */ error) =>
    fill(news, h("span", { class: "problem" }, messageOf(error)));
  catchUp()
    .catch(report)
    .then(() => draw())
    .catch(report);
}
