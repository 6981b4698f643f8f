// A row of faces, from which to choose one of this device's players.

import { t } from "../i18n/language.js";
import { h, loadStyle } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";

/** @import { Profile } from "../hosts/wire.js" */

loadStyle(new URL("row.css", import.meta.url));

/** Among others, somebody with no name is not "you". @param {Profile} player */
export const playerName = ({ name }, amongOthers = false) =>
  name || t(amongOthers ? "player-no-name" : "you");

/** @param {Profile} player @param {Parameters<typeof faceIcon>[1]} [mood] */
export const playerFace = ({ colour, face }, mood) => faceIcon({ colour: colour ?? "red", face }, mood);

/**
 * Draw it again with `refill` to show a new choice, and the focus stays where it was.
 * @param {(Profile & {turns?: number})[]} players `turns` is how many games are waiting for them
 * @param {string | null | undefined} chosenId
 * @param {(id: string) => void} onChoose
 */
export function playerRow(players, chosenId, onChoose, label = t("who-is-playing")) {
  const faces = players.map((player) => {
    const { id, turns } = player;
    const name = playerName(player, players.length > 1);
    const about = {
      "aria-pressed": id === chosenId,
      "aria-label": turns ? t("player-with-turns", { name, count: turns }) : null,
      "data-key": `player-${id}`,
    };
    return h(
      "button",
      { type: "button", class: "face-button", onclick: () => onChoose(id), ...about },
      playerFace(player, id === chosenId ? "pleased" : "calm"),
      h("bdi", null, name),
      turns ? h("span", { class: "turn-count" }, turns) : null,
    );
  });
  return h("div", { class: "player-row", role: "group", "aria-label": label }, faces);
}
