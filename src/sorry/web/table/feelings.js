// How each player takes a move, and what a computer player might say of it.

import { splitPawn } from "../board/geometry.js";
import { sideOf } from "../i18n/words.js";

/** @import { Colour, TableEvent, View } from "../hosts/types.js" */
/** @import { Mood } from "../ui/faces.js" */
/** `chance` is that of saying it. @typedef {{colour: Colour, mood: Mood, remark: string, chance: number}} Feeling */

/** The strongest first. @param {View} view @param {TableEvent} event @returns {Feeling[]} */
export function feelingsAbout(view, { colour: mover, steps, board }) {
  const side = sideOf(view, mover);
  const colours = view.seats.map(({ colour }) => colour);
  const bumped = steps.flatMap((step) => step.bumped.map((pawn) => splitPawn(pawn).colour));
  const victims = colours.filter((colour) => bumped.includes(colour) && !side.includes(colour));
  /** @type {(who: Colour[], mood: Mood, remark: string, chance: number) => Feeling[]} */
  const feel = (who, mood, remark, chance) => who.map((colour) => ({ colour, mood, remark, chance }));
  const others = colours.filter((colour) => colour !== mover);

  if (board.winners.length > 0) {
    const losers = colours.filter((colour) => !board.winners.includes(colour));
    return [...feel(board.winners, "pleased", "wins", 1), ...feel(losers, "calm", "loses", 1)];
  }
  if (victims.length > 0)
    return [...feel([mover], "pleased", "bumps", 0.9), ...feel(victims, "dismayed", "bumped", 0.8)];
  if (bumped.length > 0) return feel([mover], "dismayed", "", 0);
  if (steps.some(({ end }) => end === "home"))
    return [...feel([mover], "pleased", "home", 0.6), ...feel(others, "calm", "praises", 0.4)];
  return steps.some(({ slide }) => slide.length > 0) ? feel([mover], "pleased", "slides", 0.35) : [];
}
