// What is drawn over the board: the routes of moves, and badges.

import { svg } from "../ui/dom.js";
import { CENTRE, distance, isYard, SIZE, splitPawn } from "./geometry.js";
import { burstShape, tokenShape } from "./pieces.js";
import { at } from "./symbols.js";

/** @import { Step } from "../hosts/wire.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @typedef {{under: SVGElement[], over: SVGElement[]}} Drawing what lies beneath the pawns, and above them */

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
    d: "M-13-10L5 0L-13 10Z",
    transform: `${at(to)} rotate(${angle})`,
  });
}

/** A leap bows toward the middle of the board. @param {Point} from @param {Point} to */
function bow(from, to) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const pull = Math.min(1, 70 / Math.max(1, distance(middle, CENTRE)));
  return { x: middle.x + (CENTRE.x - middle.x) * pull, y: middle.y + (CENTRE.y - middle.y) * pull };
}

/** Where a badge sits beside a pawn, never off the board. @param {Geometry} geometry @param {string} pawn */
function beside(geometry, pawn) {
  const { colour, place } = splitPawn(pawn);
  const { x, y } = geometry.point(colour, place);
  return { x: x > SIZE - 40 ? x - 17 : x + 17, y: Math.max(4, y - 27) };
}

/** @param {Geometry} geometry @param {string} pawn @param {boolean} own */
function bumpMark(geometry, pawn, own) {
  const shape = own
    ? [
        svg("path", { class: "warning-sign", d: "M0-16L17 13H-17Z" }),
        svg("path", { class: "mark-ink", d: "M0-6V2M0 8v.1" }),
      ]
    : [burstShape(16), svg("path", { class: "mark-ink", d: "M-4-4L4 4M4-4L-4 4" })];
  const className = own ? "bump-mark own" : "bump-mark";
  return svg("g", { class: className, transform: at(beside(geometry, pawn)) }, ...shape);
}

/** @param {Geometry} geometry @param {string} pawn */
function swapMark(geometry, pawn) {
  return svg(
    "g",
    { transform: at(beside(geometry, pawn)) },
    svg("circle", { class: "swap-sign", r: 14 }),
    svg("path", { class: "mark-ink", d: "M-7-4H7L3-8M7 4H-7L-3 8" }),
  );
}

/** @param {Geometry} geometry @param {Step} step */
function route(geometry, step) {
  if (!step.pawn || !step.to || step.kind === "fire" || step.kind === "ice") return [];
  const { colour, place } = splitPawn(step.pawn);
  const point = (/** @type {string} */ name) => geometry.point(colour, name);
  const [from, to] = [point(place), point(step.to)];
  const leaps = LEAPS.includes(step.kind);
  const walked = leaps ? [from, bow(from, to), to] : [from, ...step.path.map(point)];
  const slid = [to, ...step.slide.map(point)];
  const whole = [...walked, ...slid.slice(1)];
  const walk = leaps ? `M${xy(from)}Q${xy(walked[1])} ${xy(to)}` : `M${walked.map(xy).join("L")}`;
  const dots = leaps ? [] : walked.slice(1, -1);
  return [
    svg(
      "g",
      { "data-colour": colour },
      isYard(place) ? null : svg("circle", { class: "route-origin", cx: from.x, cy: from.y, r: 9 }),
      line(walk, leaps ? "leap" : ""),
      step.slide.length ? line(`M${slid.map(xy).join("L")}`, "sliding") : null,
      dots.map(({ x, y }) => svg("circle", { class: "route-dot", cx: x, cy: y, r: 6.5 })),
      arrowhead(whole[whole.length - 2], whole[whole.length - 1]),
    ),
  ];
}

/**
 * The paths and slides of some steps.
 * @param {Geometry} geometry @param {Step[]} steps
 * @param {string[] | null} friends the colours whose bumping earns a warning; null marks no bumps at all
 * @returns {Drawing}
 */
export function routes(geometry, steps, friends) {
  const under = steps.flatMap((step) => route(geometry, step));
  if (!friends) return { under, over: [] };
  const bumps = [...new Set(steps.flatMap((step) => step.bumped))].map((pawn) =>
    bumpMark(geometry, pawn, friends.includes(splitPawn(pawn).colour)),
  );
  const tokens = steps.flatMap(({ kind, pawn }) =>
    pawn && (kind === "fire" || kind === "ice")
      ? [svg("g", { class: "token-mark", transform: at(beside(geometry, pawn), 0.7) }, tokenShape(kind))]
      : [],
  );
  const swaps = steps.flatMap(({ kind, pawn }) =>
    kind === "swapped" && pawn ? [swapMark(geometry, pawn)] : [],
  );
  return { under, over: [...swaps, ...bumps, ...tokens] };
}

/** The first spot for a badge, going in from a square of the track, that no other has. @param {Point} square @param {number} width @param {(Point & {width: number})[]} taken */
function inwardOf(square, width, taken) {
  const across = Math.abs(square.x - CENTRE.x) > Math.abs(square.y - CENTRE.y);
  const [dx, dy] = across ? [Math.sign(CENTRE.x - square.x), 0] : [0, Math.sign(CENTRE.y - square.y)];
  for (let gap = across ? 20 + width / 2 : dy > 0 ? 28 : 48; ; gap += 4) {
    const spot = {
      x: Math.min(SIZE - width / 2, Math.max(width / 2, square.x + dx * gap)),
      y: square.y + dy * gap,
    };
    if (
      taken.every(
        (other) =>
          Math.abs(other.x - spot.x) >= (other.width + width) / 2 || Math.abs(other.y - spot.y) >= 27,
      )
    )
      return spot;
  }
}

/**
 * Short labels beside pawns.
 * @param {Geometry} geometry @param {{pawn: string, text: string, className?: string, inward?: boolean}[]} labels
 * @returns {Drawing}
 */
export function badges(geometry, labels) {
  /** @type {(Point & {width: number})[]} */
  const taken = [];
  const over = labels.map(({ pawn, text, className = "", inward }) => {
    const width = 16 + 11 * text.length;
    const { x, y } = beside(geometry, pawn);
    const { colour, place } = splitPawn(pawn);
    const point = inward
      ? inwardOf(geometry.point(colour, place), width, taken)
      : { x: Math.min(SIZE + 10 - width / 2, Math.max(width / 2 - 10, x)), y };
    taken.push({ ...point, width });
    return svg(
      "g",
      { transform: at(point) },
      svg(
        "g",
        { class: `pawn-badge ${className}` },
        svg("rect", { x: -width / 2, y: -13, width, height: 26, rx: 13 }),
        svg("text", {}, text),
      ),
    );
  });
  return { under: [], over };
}
