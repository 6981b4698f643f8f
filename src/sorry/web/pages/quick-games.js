// The games that begin with one tap.

import { getBots } from "../hosts/cached.js";
import { listPlayers } from "../hosts/players.js";
import { startTable } from "../hosts/tables.js";
import { opposite } from "../i18n/words.js";
import { spareFace } from "../players/row.js";
import { me } from "../storage/me.js";

export async function playNow() {
  const { colour } = me();
  const seats = { [colour]: "here", [opposite(colour)]: (await getBots()).default };
  await startTable({ rules: "classic", seats, first: colour });
}

/** It has no name on it, since the device is seldom the child's own. */
export async function playShortGame() {
  const seats = { red: "here", yellow: "gentle" };
  const players = await listPlayers();
  /** @type {Record<string, string>} */
  const faces =
    players.length > 0 && players.every(({ name }) => name) ? { red: spareFace(players, "red") } : {};
  await startTable({ rules: "pawns:2,start:any,exact:no", seats, names: {}, faces, first: "red" }, true);
}
