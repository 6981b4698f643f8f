// Turns the choices open to a player into things to light on the board.

import { effects } from "./decision.js";

/** @import { Target } from "../board/targets.js" */
/** @import { Branch, Decision } from "./decision.js" */

/** How many squares away a destination is. @param {Branch} branch */
function count(branch) {
  const [{ kind, path }] = effects(branch);
  if (kind === "back") return `−${path.length}`;
  return kind === "forward" ? `${path.length}` : undefined;
}

/** Cards and buttons are not on the board. @param {Branch} branch @param {Partial<Target>} traits @returns {Target[]} */
function lit({ key, kind, where }, traits) {
  if (kind === "draw") return [{ key, kind: "pile", ...traits }];
  if (!where) return [];
  return [{ key, kind: kind === "place" ? kind : "pawn", where, draggable: kind === "pawn", ...traits }];
}

/** A square that is both a destination and another movable pawn is only a destination. @param {Decision} decision */
export function boardTargets({ choices, alternatives, pawn }) {
  const counted = pawn !== null && choices.length > 1;
  const square = (/** @type {Branch} */ { where }) => where?.split(":")[1];
  const taken = choices.map(square).filter((place) => /^\d/.test(place ?? ""));
  const others = alternatives.filter((branch) => !taken.includes(square(branch)));
  return [
    ...choices.flatMap((branch) => lit(branch, { label: counted ? count(branch) : undefined })),
    ...others.flatMap((branch) => lit(branch, { quiet: true })),
    ...(pawn ? lit(pawn, { selected: true }) : []),
  ];
}
