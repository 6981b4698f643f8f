// What happened, as a person would tell it: in the past tense, with names and no squares.

import { splitPawn } from "../board/geometry.js";
import { phrase, phraseOf } from "../i18n/language.js";
import { called, cardPhrase, isYou, sideOf } from "../i18n/words.js";

/** @import { Colour, TableEvent, View } from "../hosts/types.js" */
/** @import { Step } from "../hosts/wire.js" */
/** @import { Params } from "../i18n/fluent.js" */
/** @typedef {Pick<TableEvent, "kind" | "colour" | "card" | "steps" | "turns" | "board" | "reason"> & {declined?: boolean}} Happening */
/** @typedef {"bump" | "swap" | "home"} Highlight */

/** @param {string | null} pawn */
const colourOf = (pawn) => splitPawn(pawn ?? "").colour;

/** "Bolt", "two of your pawns": one phrase for each owner. @param {View} view @param {Colour} mover @param {string[]} pawns */
export function victims(view, mover, pawns) {
  const colours = pawns.map(colourOf);
  return [...new Set(colours)].map((colour) => {
    const [you, count] = [isYou(view, colour), colours.filter((each) => each === colour).length];
    if (colour === mover) return phrase("pawns-own", { you, count });
    return you
      ? phrase("pawns-yours", { count })
      : phrase("pawns-theirs", { count, name: called(view, colour) });
  });
}

/** What makes a move worth a second look. @param {Happening} event @returns {Highlight | null} */
export function highlight({ steps }) {
  if (steps.some(({ bumped }) => bumped.length > 0)) return "bump";
  if (steps.some(({ end }) => end === "home")) return "home";
  return steps.some(({ kind }) => kind === "swap") ? "swap" : null;
}

/** @param {View} view @param {Happening} event */
function deeds(view, { kind, colour: mover, card, steps, turns, board }) {
  /** @type {(name: string, params?: Params, by?: Step[]) => import("../i18n/fluent.js").Phrase} */
  const deed = (name, params, by = []) => {
    const owners = by.map(({ pawn }) => colourOf(pawn));
    const [owner = mover] = owners.includes(mover) ? [] : owners;
    const whose = owner === mover ? "own" : isYou(view, owner) ? "yours" : "theirs";
    const person = isYou(view, mover) ? "you" : "they";
    return phraseOf(`deed-${name}`, { person, whose, name: called(view, owner), ...params });
  };
  if (steps.length === 0) return [deed(kind, { card: cardPhrase(card ?? ""), turns: turns ?? 1 })];

  const tokens = steps
    .filter(({ to }) => !to)
    .map(({ kind: token, pawn }) =>
      pawn ? deed(token, { victims: victims(view, mover, [pawn]) }) : deed("thaw"),
    );
  const moved = steps.filter((step) => step.to && !["swapped", "escort"].includes(step.kind));
  const [first, second] = moved;
  if (!first) return tokens;
  const hit = steps.flatMap(({ bumped }) => bumped);
  const home = steps.filter(({ end }) => end === "home");
  const slid = moved.filter(({ slide }) => slide.length > 0);
  const swapped = steps.find((step) => step.kind === "swapped");

  function way() {
    if (second) return deed("split");
    if (swapped) {
      const other = colourOf(colourOf(swapped.pawn) === mover ? first.pawn : swapped.pawn);
      const words = phrase("swapped-with", { you: isYou(view, other), name: called(view, other) });
      return deed(
        "swap",
        { other: words },
        [first, swapped].filter(({ pawn }) => colourOf(pawn) !== other),
      );
    }
    // The card is shown beside the words, so the count gives way to better news.
    if (first.kind !== "forward") return deed(first.kind, { count: first.path.length }, moved);
    if (home.length > 0) return null;
    if (slid.length > 0 && hit.length > 0) return deed("slid", {}, moved);
    const sheltered = first.end?.startsWith("s") && !splitPawn(first.pawn ?? "").place.startsWith("s");
    return deed(sheltered ? "safe" : "forward", { count: first.path.length }, moved);
  }
  const last = board.winners.length > 0 && home.length === 1;
  return [
    ...tokens,
    way(),
    hit.length > 0 ? deed("bump", { victims: victims(view, mover, hit) }) : slid.length > 0 && deed("slide"),
    home.length > 0 && deed(last ? "last-home" : "home", { count: home.length }, home),
  ].flatMap((each) => each || []);
}

/** How the sentence ends. @param {View} view @param {Happening} event */
function moodOf(view, { colour, steps, reason }) {
  const hit = steps.flatMap(({ bumped }) => bumped).map(colourOf);
  if (hit.length > 0) return hit.every((each) => sideOf(view, colour).includes(each)) ? "oops" : "sorry";
  if (steps.some(({ end }) => end === "home")) return "cheer";
  return reason && steps.length > 0 ? "stuck" : "plain";
}

/** A turn on which no pawn or token could move. @param {Happening} event */
export const isStuck = ({ kind, steps, declined }) =>
  (kind === "pass" || kind === "discard") && steps.length === 0 && !declined;

/** @param {View} view @param {Happening[]} run */
function stuck(view, run) {
  const colours = [...new Set(run.map(({ colour }) => colour))];
  const names = colours.filter((colour) => !isYou(view, colour)).map((colour) => called(view, colour));
  const racing = Object.values(run[0].board.pawns).filter((places) => places.some((each) => each !== "home"));
  const who = () => {
    if (colours.length > 1 && colours.length >= racing.length) return "all";
    if (names.length < colours.length) return names.length > 0 ? "you-too" : "you";
    return "others";
  };
  return phrase("told-stuck", { stuck: who(), names, count: names.length });
}

/**
 * @param {View} view @param {Happening[]} events one, or a run of those that are stuck
 * @param {(name: string) => string | Node} [mark] how to show who did it
 */
export function told(view, events, mark = (name) => name) {
  const [event] = events;
  if (event.kind === "stop") return phrase("told-stop");
  if (events.length > 1 || (event.kind === "pass" && isStuck(event))) return stuck(view, events);
  const [you, who] = [isYou(view, event.colour), mark(called(view, event.colour))];
  return phrase("told", { you, who, deeds: deeds(view, event), mood: moodOf(view, event) });
}
