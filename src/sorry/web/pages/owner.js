// The address that `sorry` opens. Its key lets this browser say who can reach the server.

import { passOn } from "../app/navigation.js";
import { remember } from "../storage/storage.js";

/** @param {HTMLElement} _root @param {string[]} params */
export function show(_root, [key = ""]) {
  remember("owner", key);
  passOn("#/");
}
