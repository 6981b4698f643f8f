// How this player likes the table to behave. Remembered by the browser.

import { recall, remember } from "./storage.js";

/** How long moves take at each pace, where normal is 1. */
export const TEMPOS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const DEFAULTS = {
  pace: /** @type {keyof typeof TEMPOS} */ ("normal"),
  sound: true,
  /** Null until it is chosen: then only what is meant for little ones is read aloud. */
  readAloud: /** @type {boolean | null} */ (null),
  /** The address of the voice that was chosen, by language. */
  voices: /** @type {Record<string, string>} */ ({}),
  autoDraw: false,
  autoForced: true,
  /** Whether the coach asks before a big mistake. */
  warnMe: false,
  /** Whether computer players say anything. */
  chatter: true,
  explain: true,
  /** The cards already explained. */
  explained: /** @type {string[]} */ ([]),
  letterKeys: true,
  squareNumbers: false,
  listMoves: false,
  vibration: true,
};

/** @typedef {typeof DEFAULTS} Settings */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {Settings} */
export function settings() {
  const stored = { ...DEFAULTS, ...recall("settings", {}) };
  return Object.keys(TEMPOS).includes(stored.pace) ? stored : { ...stored, pace: DEFAULTS.pace };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", { ...settings(), ...changes });
}

/** The tempo of the pauses between moves. */
export const pauseTempo = () => TEMPOS[settings().pace];

/** Whether the player has asked their device for less motion. */
export const wantsStillness = () => stillness.matches;

/** The tempo of anything that moves: none for a player who wants stillness. */
export const motionTempo = () => (wantsStillness() ? 0 : pauseTempo());
