// The one token of this browser, which stands for all of its players, and which of them is playing.

import { host } from "../hosts/host.js";
import { recall, remember } from "./storage.js";

/** A page with no server is one device wherever it runs, so that players from a file of games are simply there. */
const ONLY_DEVICE = "0".repeat(32);

/** Thirty-two random digits. */
export const randomWord = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Whether this browser had made up its secret before, and has it still. */
export const hasSecret = () => Boolean(recall("device", ""));

/** @param {string} word */
export const keepSecret = (word) => remember("device", word);

export function secret() {
  if (!host.can.shareTables) return ONLY_DEVICE;
  if (!hasSecret()) keepSecret(randomWord());
  return recall("device", "");
}

/** The id of the player who has the device just now. */
export const whoIsPlaying = () => recall("player", "") || null;

/** @param {string | null} id */
export const choosePlayer = (id) => remember("player", id ?? "");

/** @param {string | null} [player] whose seat it takes, where the device has several at one table */
export const deviceToken = (player = whoIsPlaying()) => `device.${secret()}${player ? `.${player}` : ""}`;

/** The player whom a token names, unless it is a table's own. @param {string} token @returns {string | undefined} */
export const playerIn = (token) => token.split(".")[2];
