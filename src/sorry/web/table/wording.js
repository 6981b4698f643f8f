// What the table says: prompts, events and the names of choices.

import { splitPawn } from "../board/geometry.js";
import { phrase, t } from "../i18n/language.js";
import { aboutPawn, called, cardName, cardPhrase, isYou, sentence, sentences } from "../i18n/words.js";
import { effects } from "./decision.js";
import { isStuck, told, victims } from "./telling.js";

/** @import { Colour, TableEvent, View } from "../hosts/types.js" */
/** @import { Step } from "../hosts/wire.js" */
/** @import { Branch, Decision } from "./decision.js" */

/** @param {View} view @param {Colour} colour */
export const whoseTurn = (view, colour) =>
  isYou(view, colour) ? t("your-turn") : t("their-turn", { name: called(view, colour) });

/** @param {View} view @param {Colour[]} winners */
export function whoWon(view, winners, place = view.place) {
  const [names, ours] = [
    winners.map((colour) => called(view, colour)),
    winners.some((each) => isYou(view, each)),
  ];
  if (winners.length === 0) return t("result-stopped");
  if (place > 1) return ours ? t("you-come", { place }) : t("they-come", { name: names[0], place });
  if (ours) return t(winners.length > 1 ? "your-team-wins" : "you-win");
  return t("they-win", { names, count: names.length });
}

/** An event exactly, with its squares. @param {View} view @param {TableEvent} event */
function eventPhrase(view, event) {
  const { kind, colour, card } = event;
  const you = isYou(view, colour);
  const who = you ? t("you") : called(view, colour);
  const { text, reason } = (!you && event.for_others) || event;
  if (["takeback", "give-up", "stop"].includes(kind)) return told(view, [event]);
  if (kind === "draw" && card) return phrase("event-draw", { you, who, card: cardPhrase(card) });
  if (kind === "pass" && card)
    return phrase("event-pass", { you, who, card: cardPhrase(card), reason: reason ?? "" });
  return phrase("event-move", { who, move: text });
}

/** @param {View} view @param {TableEvent} event */
export const eventWords = (view, event) => t("event", { event: eventPhrase(view, event) });

/** An event as the prompt tells it. Whoever is stuck at this screen is told why. @param {View} view @param {TableEvent} event */
export function eventNews(view, event) {
  const { kind, colour, card } = event;
  if (kind !== "pass" || !isStuck(event) || !card || !view.you.colours.includes(colour))
    return t("event", { event: told(view, [event]) });
  const you = isYou(view, colour);
  const reason = ((!you && event.for_others) || event).reason ?? "";
  return t("told-stuck-why", { you, name: called(view, colour), card: cardPhrase(card), reason });
}

/** The good that a choice would do, if it is more than a move. @param {View} view @param {Step[]} steps */
export function promise(view, steps) {
  const hit = steps.flatMap(({ bumped }) => bumped);
  if (hit.length > 0) return t("promise-bump", { victims: victims(view, view.board.turn ?? "", hit) });
  if (steps.some(({ end }) => end === "home")) return t("promise-home");
  return steps.some(({ kind, slide }) => kind !== "swapped" && slide.length > 0) ? t("promise-slide") : "";
}

/** The heading while a request holds up the game. @param {View} view */
export const pauseWords = ({ stop }) => t(stop ? "stop-question" : "undo-pause");

/** @param {View} view @param {Colour} turn */
export function waitingWords(view, turn) {
  if (view.paused) return t("game-waits");
  // In a game over days, the table is making a move of ours that is no choice.
  if (view.you.colours.includes(turn) && !view.seats.some(({ colour, lent }) => colour === turn && lent))
    return "";
  const out = view.seats.some(({ colour, gave_up: gaveUp }) => gaveUp && isYou(view, colour));
  const canLeave = view.pace === "whenever" && view.you.colours.length > 0 && view.waiting_for.includes(turn);
  return t(out ? "watching-the-rest" : canLeave ? "waiting-over-days" : "waiting-for", {
    name: called(view, turn),
  });
}

/** @param {Branch} branch */
export function choiceWords(branch) {
  if (branch.kind === "draw") return sentence(t("move-draw"));
  if (branch.kind === "card") return t("choice-card", { name: cardName(branch.card ?? "") });
  if (branch.kind === "pawn") return t("choice-pawn", aboutPawn(branch.where ?? ""));
  if (branch.kind === "button") return sentence(branch.words ?? "");
  return sentences(...effects(branch).map(({ text }) => sentence(text)));
}

/** @param {Step[]} steps @param {Colour[]} side the mover's colour first @param {boolean} [several] whether they are of several moves */
export function warning(steps, side, several = false) {
  const hit = steps.flatMap(({ bumped }) => bumped).map((pawn) => splitPawn(pawn).colour);
  if (hit.includes(side[0])) return t("warning-own-pawn", { several });
  return side.some((colour) => hit.includes(colour)) ? t("warning-partners-pawn", { several }) : "";
}

/** @param {Decision} decision */
export const stepsLeft = ({ part }) => (part?.left ? t("split-steps-left", { count: part.left }) : "");

/** What the player must do next. @param {Decision} decision */
export const instruction = (decision) => sentences(stepsLeft(decision), nextAction(decision));

/** @param {Decision} decision */
function nextAction({ choices, steps, pawn, part }) {
  const has = (/** @type {string} */ name) => choices.some(({ kind, key }) => kind === name || key === name);
  const jump = has("pawn");
  if (has("draw")) return t("ask-draw", { jump });
  if (has("card")) {
    const discards = choices.filter(({ next }) => next.some(({ key }) => key === "discard"));
    if (discards.length === 0) return t("ask-card", { jump });
    return t(discards.every(({ next }) => next.length === 1) ? "ask-discard" : "ask-card-or-discard", {
      jump,
    });
  }
  if (has("ice")) return t("ask-ice");
  if (has("fire")) return t("ask-fire");
  if (has("escort")) return t("ask-escort");
  if (has("swap")) return t("ask-swap-or-bump");
  if (has("discard") && choices.length === 1) return t("ask-discard-this");
  if (!pawn) {
    if (part) return t("ask-another-pawn");
    return t(steps.some(({ kind }) => kind === "forward") ? "ask-second-pawn" : "ask-pawn");
  }
  const kinds = new Set(effects(pawn).map(({ kind }) => kind));
  if (kinds.has("sorry") && choices.length > 1) return t("ask-victim");
  if (kinds.has("swap") && !kinds.has("forward")) return t("ask-swap");
  return t(choices.length > 1 ? "ask-where" : "ask-lit-place");
}
