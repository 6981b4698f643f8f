// A copy of the name, face and colour of whoever is playing. With no player yet, they go to the first.

import { COLOURS } from "../i18n/words.js";
import { choosePlayer } from "./device.js";
import { recall, remember } from "./storage.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Profile } from "../hosts/wire.js" */

/** @returns {{name: string, face?: string, colour: Colour}} */
export function me() {
  const colour = COLOURS.find((each) => each === recall("colour", "")) ?? "red";
  return { name: recall("name", ""), face: recall("face", "") || undefined, colour };
}

/** @param {Profile | null} player who is playing from now on */
export function become(player) {
  choosePlayer(player?.id ?? null);
  for (const key of /** @type {const} */ (["name", "face", "colour"])) remember(key, player?.[key] ?? "");
}
