// The league of one of this device's players: `#/league`, and perhaps their id.

import { framed, pageHead } from "../app/frame.js";
import { request } from "../hosts/api.js";
import { t } from "../i18n/language.js";
import { playerRow } from "../players/row.js";
import { deviceToken, whoIsPlaying } from "../storage/device.js";
import { h, loadStyle } from "../ui/dom.js";
import { headToHead, latestGames, records, standings } from "./parts.js";

/** @import { Child } from "../ui/dom.js" */

loadStyle(new URL("league.css", import.meta.url));

/** @param {string} title @param {Child} content */
const section = (title, content) =>
  content && h("section", { class: "panel stack" }, h("h2", null, title), content);

const nothingYet = () =>
  h(
    "div",
    { class: "panel stack" },
    h("p", null, t("league-none")),
    h("div", { class: "row" }, h("a", { class: "button primary big", href: "#/new" }, t("set-up"))),
  );

/** @param {HTMLElement} root @param {string[]} params */
export async function show(root, [wanted]) {
  const token = deviceToken();
  const { players } = await request("GET players", { token });
  const ids = players.map(({ id }) => id);
  const player = [wanted, whoIsPlaying(), ...ids].find((id) => id && ids.includes(id));
  const league = player && (await request("GET players/{player}/league", { player, token }));
  framed(
    root,
    t("league"),
    pageHead(t("league"), t("league-lead")),
    h(
      "div",
      { class: "stack" },
      players.length > 1 && playerRow(players, player ?? null, (id) => location.replace(`#/league/${id}`)),
      league && league.latest.length > 0
        ? h(
            "div",
            { class: "league" },
            section(t("league-standings"), standings(league, player)),
            h(
              "div",
              { class: "stack" },
              section(t("league-head-to-head"), headToHead(league, player)),
              section(t("league-records"), records(league)),
              section(t("league-latest"), latestGames(league)),
            ),
          )
        : nothingYet(),
    ),
  );
}
