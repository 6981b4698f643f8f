// How the owner of this device last played: their name, face and colour.

import { COLOURS } from "../i18n/words.js";
import { recall, remember } from "./storage.js";

/** @import { Colour } from "../hosts/types.js" */
/** @typedef {{name: string, face?: string, colour: Colour}} Me */

/** @returns {Me} */
export function me() {
  const colour = COLOURS.find((each) => each === recall("colour", "")) ?? "red";
  return { name: recall("name", ""), face: recall("face", "") || undefined, colour };
}

/** @param {Partial<Me>} changes */
export function rememberMe(changes) {
  for (const [key, value] of Object.entries(changes)) if (value !== undefined) remember(key, value.trim());
}
