// The printed board: everything on it that never moves.

import { COLOURS } from "../i18n/words.js";
import { svg } from "../ui/dom.js";
import { CENTRE, FRAME, SAFETY, SIZE, SQUARE, TRACK, YARD_RADIUS } from "./geometry.js";
import { lettering } from "./lettering.js";
import { slide } from "./slides.js";
import { at, symbolShape } from "./symbols.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Box } from "../hosts/wire.js" */
/** @import { Geometry, Point } from "./geometry.js" */

const DOOR = "M-9 30.5V14A9 9 0 0 1 9 14V30.5Z";
const HOUSE = "M0-33L35-3H26V28H-26V-3H-35Z";

/** @param {string} className @param {number} inset from the edge of the track @param {number} corner */
function panel(className, inset, corner) {
  const side = SIZE - 2 * inset;
  return svg("rect", { class: className, x: inset, y: inset, width: side, height: side, rx: corner });
}

/** @param {Point} point @param {string} className */
function tile({ x, y }, className) {
  return svg("rect", { class: className, x: x - 18.5, y: y - 18.5, width: 37, height: 37, rx: 7 });
}

/** @param {Geometry} geometry @param {string} colour @param {"start" | "home"} place */
function yard(geometry, colour, place) {
  const picture =
    place === "home"
      ? [
          svg("path", { class: "house", d: HOUSE }),
          svg("path", { class: "door", d: DOOR }),
          symbolShape(colour, { x: 0, y: -11 }, 9, "emblem"),
        ]
      : [symbolShape(colour, { x: 0, y: 0 }, 27, "emblem")];
  return svg(
    "g",
    { class: `yard yard-${place}`, transform: at(geometry.point(colour, place)) },
    svg("circle", { class: "yard-floor", r: YARD_RADIUS - 3 }),
    ...picture,
  );
}

/** One colour's side, drawn along the top and turned into place. @param {Geometry} geometry @param {Colour} colour @param {Box} box */
function side(geometry, colour, box) {
  const safety = SAFETY.map((step) => ({ x: 100, y: (step + 0.5) * SQUARE }));
  const transform = `rotate(${90 * geometry.turns(colour)} ${CENTRE.x} ${CENTRE.y})`;
  const lane = svg(
    "g",
    { transform },
    svg("path", { class: "lane", d: "M78.5 41H121.5V250H78.5ZM164 60L173 34H187L196 60Z" }),
    ...safety.map((point) => tile(point, "safety")),
    svg("path", { class: "safety-arrows", d: safety.map(({ y }) => `M94 ${y - 3}l6 6 6-6`).join("") }),
    svg("circle", { class: "way-out", cx: 180, cy: 20, r: 14.5 }),
  );
  return svg(
    "g",
    { class: "side", "data-colour": colour },
    svg("path", { class: "turn-light", d: `M14 ${-FRAME / 2}H${SIZE - 14}`, transform }),
    svg("g", { class: "quarters" }, lane, yard(geometry, colour, "start"), yard(geometry, colour, "home")),
    ...box.slides
      .filter(({ first }) => COLOURS[Math.floor(first / 15)] === colour)
      .map((each) => slide(geometry, colour, each, box.striped)),
    numbers(geometry, colour),
  );
}

/** The track's numbers, which the words of a move refer to. @param {Geometry} geometry @param {Colour} colour */
function numbers(geometry, colour) {
  const labels = Array.from({ length: 15 }, (_, along) =>
    svg(
      "text",
      geometry.onSide(colour, along, -0.5 - FRAME / 2 / SQUARE),
      15 * COLOURS.indexOf(colour) + along,
    ),
  );
  return svg("g", { class: "square-numbers" }, ...labels);
}

/** @param {Geometry} geometry @param {Box} box */
export function scenery(geometry, box) {
  const track = TRACK.map((place, square) =>
    tile(geometry.point("red", place), square % 15 ? "tile" : "tile corner"),
  );
  return [
    panel("frame", -FRAME, 22),
    panel("track-bed", -1, 10),
    panel("field", SQUARE + 1, 6),
    ...track,
    svg(
      "g",
      { class: "middle", transform: at(CENTRE) },
      svg("circle", { class: "medallion", r: 160 }),
      svg("circle", { class: "medallion-tint", r: 160 }),
      svg("circle", { class: "medallion-ring", r: 160 }),
      svg("g", { class: "wordmark", transform: "translate(0 -122)" }, lettering("Sorry!", 24, COLOURS)),
    ),
    ...COLOURS.map((colour) => side(geometry, colour, box)),
  ];
}
