// A row of faces, from which to choose one of this device's players.

import { t } from "../i18n/language.js";
import { COLOURS } from "../i18n/words.js";
import { h, loadStyle } from "../ui/dom.js";
import { faceIcon, faceOf, PEOPLES_FACES } from "../ui/faces.js";

/** @import { Profile } from "../hosts/wire.js" */

loadStyle(new URL("row.css", import.meta.url));

/** Among others, somebody with no name is not "you". @param {Profile} player */
export const playerName = ({ name }, amongOthers = false) =>
  name || t(amongOthers ? "player-no-name" : "you");

/** @param {Profile} player @param {Parameters<typeof faceIcon>[1]} [mood] */
export const playerFace = ({ colour, face }, mood) => faceIcon({ colour: colour ?? "red", face }, mood);

/** @param {Profile} player */
export const shownFace = ({ colour, face }) => faceOf({ colour: colour ?? "red", face });

/** One for somebody new, since a child finds themselves by it. Each colour gets another. @param {Profile[]} players @param {string} colour */
export function spareFace(players, colour) {
  const [usual, taken] = [faceOf({ colour }), players.map(shownFace)];
  const spare = PEOPLES_FACES.filter(
    (face) => ![...taken, ...COLOURS.map((each) => faceOf({ colour: each }))].includes(face),
  );
  return taken.includes(usual) ? (spare[COLOURS.indexOf(colour) % spare.length] ?? usual) : usual;
}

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
