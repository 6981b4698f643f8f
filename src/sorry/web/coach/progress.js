// "Your play": one player's games, over time. `#/progress`, and perhaps their id.

import { framed, pageHead } from "../app/frame.js";
import { request } from "../hosts/api.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { listTables } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { playerRow } from "../players/row.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { fill, h, loadStyle, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { countGames } from "./counting.js";
import { summaryOf } from "./progress-summary.js";
import { bringOldParts, partsOf } from "./your-play.js";

for (const name of ["findings.css", "progress.css"]) loadStyle(new URL(name, import.meta.url));

// They all go to the host in one request.
const LATEST_GAMES = 300;

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, [wanted], signal) {
  const news = h("p", { class: "muted", role: "status" });
  const chooser = h("div", { class: "progress-person" });
  const body = h("div", { class: "stack progress" });
  let drawing = 0;
  const report = (/** @type {unknown} */ error) =>
    fill(news, h("span", { class: "problem" }, messageOf(error)));

  async function draw(catchingUp = false) {
    const mine = ++drawing;
    const players = await listPlayers();
    const key = (players.find(({ id }) => id === wanted) ?? chosenAmong(players) ?? players[0])?.id;
    const all = key ? await partsOf(key) : [];
    const parts = all.slice(-LATEST_GAMES);
    const games = parts.map(({ performance }) => performance);
    const progress = games.length > 0 && (await request("POST progress", { body: { games } }));
    if (mine !== drawing) return;
    const choose = (/** @type {string} */ id) => {
      wanted = id;
      history.replaceState(history.state, "", `#/progress/${id}`);
      draw().catch(report);
    };
    refill(chooser, players.length > 1 && playerRow(players, key, choose, t("progress-whose")));
    const forget = async () => {
      if (
        !(await confirm({
          title: t("progress-forget"),
          text: t("progress-forget-warning"),
          yes: t("delete"),
        }))
      )
        return;
      await request("DELETE players/{player}/play", { player: key });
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
    await countGames((await listTables()).tables, tell, signal);
    fill(news);
  }

  await bringOldParts();
  await draw(true);
  framed(
    root,
    t("progress"),
    pageHead(t("progress"), t("progress-lead")),
    h("div", { class: "stack" }, chooser, news, body),
  );
  catchUp()
    .catch(report)
    .then(() => draw())
    .catch(report);
}
