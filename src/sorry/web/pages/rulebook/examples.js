// The moves that the rules page draws, all on red's side. A test checks each against the engine.

import { t } from "../../i18n/language.js";
import { colourPhrase } from "../../i18n/words.js";
import { last } from "../../ui/lists.js";

/** @import { Options, Step } from "../../hosts/wire.js" */
/**
 * @typedef {object} Example
 * @property {string} caption
 * @property {string | null} card
 * @property {string[]} pawns the mover's first
 * @property {Step[]} steps
 * @property {number} left the first column shown
 * @property {number} [rows]
 * @property {number} [columns]
 * @property {string} [fire]
 * @property {string} [ice]
 */

/** @type {(from: number, to: number) => string[]} */
const squares = (from, to) =>
  Array.from({ length: Math.abs(to - from) }, (_, n) => String(from + (n + 1) * Math.sign(to - from)));

/**
 * @param {Step["kind"]} kind
 * @param {string} pawn
 * @param {string[]} path
 * @param {string[]} [bumped]
 * @param {string[]} [slide]
 * @returns {Step}
 */
function step(kind, pawn, path, bumped = [], slide = []) {
  const to = path[path.length - 1];
  return { kind, pawn, to, path, slide, end: last(slide) ?? to, bumped, text: "" };
}

/**
 * @param {Options} options
 * @returns {Record<string, Example>}
 */
export function examples({ slides, exact }) {
  const [slider, other] = slides === "own" ? ["red", "blue"] : ["blue", "red"];
  return {
    start: {
      caption: t("example-start"),
      card: "1",
      pawns: ["red:start"],
      steps: [step("start", "red:start", ["4"])],
      left: -0.4,
      rows: 4.2,
    },
    bump: {
      caption: t("example-bump"),
      card: "5",
      pawns: ["red:3", "blue:5", "yellow:8"],
      steps: [step("forward", "red:3", squares(3, 8), ["yellow:8"])],
      left: 1.5,
    },
    slide: {
      caption: t("example-slide", { colour: colourPhrase(slider) }),
      card: "3",
      pawns: [`${slider}:6`, `${other}:11`, `${slider}:13`],
      steps: [step("forward", `${slider}:6`, squares(6, 9), [`${other}:11`, `${slider}:13`], squares(9, 13))],
      left: 5.5,
    },
    safety: {
      caption: exact ? t("example-safety") : t("example-safety-any-count"),
      card: "5",
      pawns: ["red:0"],
      steps: [step("forward", "red:0", ["1", "2", "s1", "s2", "s3"])],
      left: -0.4,
      rows: 9,
      columns: 6.6,
    },
    4: {
      caption: t("example-4"),
      card: "4",
      pawns: ["red:4"],
      steps: [step("back", "red:4", squares(4, 0))],
      left: -0.4,
    },
    7: {
      caption: t("example-7"),
      card: "7",
      pawns: ["red:3", "red:7"],
      steps: [step("forward", "red:3", squares(3, 6)), step("forward", "red:7", squares(7, 11))],
      left: 2.75,
    },
    10: {
      caption: t("example-10"),
      card: "10",
      pawns: ["red:3"],
      steps: [step("back", "red:3", ["2"])],
      left: -0.4,
    },
    11: {
      caption: t("example-11"),
      card: "11",
      pawns: ["red:6", "yellow:12"],
      steps: [step("swap", "red:6", ["12"]), step("swapped", "yellow:12", ["6"])],
      left: 5,
      rows: 2.4,
    },
    sorry: {
      caption: t("example-sorry"),
      card: "sorry",
      pawns: ["red:start", "blue:8"],
      steps: [step("sorry", "red:start", ["8"], ["blue:8"])],
      left: 1.5,
      rows: 4.2,
    },
    ice: {
      caption: t("example-ice"),
      card: "3",
      pawns: ["red:5", "yellow:7"],
      ice: "yellow:7",
      steps: [step("forward", "red:5", squares(5, 8))],
      left: 3,
    },
    fire: {
      caption: t("example-fire"),
      card: null,
      pawns: ["red:10"],
      fire: "red:10",
      steps: [step("jump", "red:10", squares(10, 15))],
      left: 7.4,
    },
  };
}
