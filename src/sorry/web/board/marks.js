// What is drawn over the board: the routes of moves, and badges.

import { svg } from "../ui/dom.js";
import { CENTRE, distance, isYard, splitPawn, YARD_RADIUS } from "./geometry.js";
import { burstShape, tokenShape } from "./pieces.js";
import { spotAt } from "./spots.js";
import { at } from "./symbols.js";

/** @import { Step } from "../hosts/wire.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Spots } from "./spots.js" */
/** @typedef {{under: SVGElement[], over: SVGElement[]}} Drawing what lies beneath the lights, and above them */

const LEAPS = ["sorry", "swap", "swapped", "escort"];

/** @param {Point} point */
const xy = ({ x, y }) => `${x} ${y}`;

/** A line with a pale edge, so that it shows on any square. @param {string} d @param {string} className */
const line = (d, className) => [
  svg("path", { class: `route-edge ${className}`, d }),
  svg("path", { class: `route-line ${className}`, d }),
];

/** @param {Point} from @param {Point} to */
function arrowhead(from, to) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: "route-head",
    d: "M-11-9L4 0L-11 9Z",
    transform: `${at(to)} rotate(${angle})`,
  });
}

/** A leap bows toward the middle of the board. @param {Point} from @param {Point} to */
function bow(from, to) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const pull = Math.min(1, 70 / Math.max(1, distance(middle, CENTRE)));
  return { x: middle.x + (CENTRE.x - middle.x) * pull, y: middle.y + (CENTRE.y - middle.y) * pull };
}

/** A point short of the end of a line. @param {Point} from @param {Point} to @param {number} gap */
function shortOf(from, to, gap) {
  const share = Math.min(0.7, gap / distance(from, to));
  return { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
}

/**
 * A mark that stands clear of everything, tied to its square by a thread.
 * @param {Spots} spots @param {Point} square @param {SVGElement} shape @param {number} width
 * @returns {Drawing}
 */
export function tag(spots, square, shape, width, height = width) {
  const spot = spots.beside(square, width, height);
  return {
    under: [svg("path", { class: "thread", d: `M${xy(square)}L${xy(spot)}` })],
    over: [svg("g", { transform: at(spot) }, shape)],
  };
}

/** @param {Drawing[]} drawings @returns {Drawing} */
export const together = (drawings) => ({
  under: drawings.flatMap(({ under }) => under),
  over: drawings.flatMap(({ over }) => over),
});

/** @param {Geometry} geometry @param {string} pawn */
function squareOf(geometry, pawn) {
  const { colour, place } = splitPawn(pawn);
  return geometry.point(colour, place);
}

/** @param {boolean} own */
function bumpMark(own) {
  const shape = own
    ? [
        svg("path", { class: "warning-sign", d: "M0-16L17 13H-17Z" }),
        svg("path", { class: "mark-ink", d: "M0-6V2M0 8v.1" }),
      ]
    : [burstShape(17), svg("path", { class: "mark-ink", d: "M-4-4L4 4M4-4L-4 4" })];
  return svg("g", { class: own ? "bump-mark own" : "bump-mark" }, ...shape);
}

const swapMark = () =>
  svg(
    "g",
    {},
    svg("rect", { class: "swap-sign", x: -15, y: -15, width: 30, height: 30, rx: 8 }),
    svg("path", { class: "mark-ink", d: "M-7-4H7L3-8M7 4H-7L-3 8" }),
  );

/** @param {Geometry} geometry @param {Step} step @param {Spots | null} spots */
function route(geometry, step, spots) {
  if (!step.pawn || !step.to || step.kind === "fire" || step.kind === "ice") return [];
  const { colour, place } = splitPawn(step.pawn);
  const point = (/** @type {string} */ name) => geometry.point(colour, name);
  const [from, to] = [point(place), point(step.to)];
  const leaps = LEAPS.includes(step.kind);
  const walked = leaps ? [from, bow(from, to), to] : [from, ...step.path.map(point)];
  const slid = [to, ...step.slide.filter((square) => square !== step.to).map(point)];
  spots?.claimed.push(...[...(leaps ? [] : walked), ...slid].map((square) => spotAt(square, 30)));
  // The arrow stops at the edge of a square on which a pawn or a light would cover it.
  const final = slid.length > 1 ? slid : walked;
  const [before, end] = final.slice(-2);
  const covered = spots?.taken.some((spot) => distance(spot, end) < 15) ?? true;
  const tip = shortOf(before, end, isYard(step.to) ? YARD_RADIUS - 18 : covered ? 22 : -3);
  final[final.length - 1] = tip;
  const walk = leaps ? `M${xy(from)}Q${xy(walked[1])} ${xy(walked[2])}` : `M${walked.map(xy).join("L")}`;
  const dots = leaps || !spots ? [] : walked.slice(1, -1);
  return [
    svg(
      "g",
      { "data-colour": colour },
      line(walk, leaps ? "leap" : ""),
      slid.length > 1 ? line(`M${slid.map(xy).join("L")}`, "sliding") : null,
      dots.map(({ x, y }) => svg("circle", { class: "route-dot", cx: x, cy: y, r: 5.5 })),
      arrowhead(before, tip),
    ),
  ];
}

/** The faint line of a move that has been made. @param {Geometry} geometry @param {Step[]} steps @returns {Drawing} */
export const trail = (geometry, steps) => ({
  under: steps.flatMap((step) => route(geometry, step, null)),
  over: [],
});

/**
 * The paths and slides of some steps, and what they do to other pawns.
 * @param {Geometry} geometry @param {Spots} spots @param {Step[]} steps
 * @param {string[]} friends the colours whose bumping earns a warning
 */
export function routes(geometry, spots, steps, friends) {
  const under = steps.flatMap((step) => route(geometry, step, spots));
  /** @param {string} pawn @param {SVGElement} shape */
  const mark = (pawn, shape) => tag(spots, squareOf(geometry, pawn), shape, 36);
  const bumps = [...new Set(steps.flatMap((step) => step.bumped))].map((pawn) =>
    mark(pawn, bumpMark(friends.includes(splitPawn(pawn).colour))),
  );
  const others = steps.flatMap(({ kind, pawn }) => {
    if (pawn && kind === "swapped") return mark(pawn, swapMark());
    if (!pawn || (kind !== "fire" && kind !== "ice")) return [];
    return mark(pawn, svg("g", { class: "token-mark", transform: "scale(0.8)" }, tokenShape(kind)));
  });
  return together([{ under, over: [] }, ...bumps, ...others]);
}

/**
 * Short labels beside pawns.
 * @param {Geometry} geometry @param {Spots} spots @param {{pawn: string, text: string, className?: string}[]} labels
 */
export function badges(geometry, spots, labels) {
  return together(
    labels.map(({ pawn, text, className = "" }) => {
      const width = 16 + 11 * text.length;
      const badge = svg(
        "g",
        { class: `pawn-badge ${className}` },
        svg("rect", { x: -width / 2, y: -13, width, height: 26, rx: 13 }),
        svg("text", {}, text),
      );
      return tag(spots, squareOf(geometry, pawn), badge, width + 3, 29);
    }),
  );
}
