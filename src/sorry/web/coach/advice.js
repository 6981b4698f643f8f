// The coach's advice: its plain words, and the move and the pawns that they speak of, shown on a board.

import { splitPawn } from "../board/geometry.js";
import { t } from "../i18n/language.js";
import { colourName, placePhrase, sentence, sentences } from "../i18n/words.js";
import { h, svg } from "../ui/dom.js";
import { last } from "../ui/lists.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Advice, Step } from "../hosts/wire.js" */
/** What each colour's player is called. @typedef {(colour: string) => string} Names */

/** How far through its words each phrase begins, so that a pawn lights up as it is read. @param {Advice} advice */
function timed({ phrases }) {
  let letters = 0;
  return phrases.map((phrase) => {
    const vars = { "--letters": letters };
    letters += phrase.text.length;
    return { ...phrase, vars };
  });
}

/** @param {Advice} advice @param {Names} [nameOf] */
export function adviceWords(advice, nameOf = colourName) {
  const words = timed(advice).map(({ text, pawn, vars }) => {
    const named = text.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? h("bdi", null, nameOf(part)) : part));
    if (!pawn) return named;
    const { colour, place } = splitPawn(pawn);
    const square = place !== "start" && t("advice-placed", { words: "", place: placePhrase(place) });
    return h("mark", { "data-colour": colour, vars }, named, h("span", { class: "visually-hidden" }, square));
  });
  return h("p", { class: "coach-reason" }, words);
}

/**
 * Draws the coach's move, with a label where it ends, and lights the pawns that its advice names.
 * With no steps and no advice, takes them away.
 * @param {BoardView} board @param {Step[]} steps @param {Advice | null} [advice]
 */
export function drawAdvice(board, steps, label = "", advice = null) {
  const final = last(steps, ({ end, kind }) => end && kind !== "swapped");
  const ending = final?.pawn && `${splitPawn(final.pawn).colour}:${final.end}`;
  board.element.classList.toggle("advised", steps.length > 0);
  board.drawRoutes("advice", steps);
  board.drawBadges("advice-label", ending && label ? [{ pawn: ending, text: label }] : []);
  for (const light of board.element.querySelectorAll(".named-light")) light.remove();
  for (const { pawn, vars } of advice ? timed(advice) : [])
    board.element
      .querySelector(`[data-pawn="${pawn}"]`)
      ?.prepend(svg("circle", { class: "named-light", cy: -10, r: 34, vars }));
}

/** The better move, if there is one, and the reason, with their squares. @param {string | null} better @param {string | null} reason */
export const exactly = (better, reason) =>
  h(
    "p",
    { class: "small" },
    better && h("strong", null, t("label", { name: t("review-better") })),
    sentences(better && sentence(better), reason),
  );
