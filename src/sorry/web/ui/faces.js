// The players' faces, drawn 64 units square: animals for people, and a family of characters for each computer level.

import { loadStyle, svg } from "./dom.js";

/** @import { Colour } from "../hosts/types.js" */
/** @typedef {"calm" | "pleased" | "dismayed"} Mood */
/** A head, with the height of its eyes and mouth. @typedef {{parts: SVGElement[], eyes?: number, mouth?: number, ink?: string}} Head */

loadStyle(new URL("faces.css", import.meta.url));

const [INK, WHITE, PINK, GOLD] = ["#2a2238", "#fffaf0", "#ff9fb0", "#ffc933"];

/** @type {(fill: string, cx: number, cy: number, rx: number, ry?: number) => SVGElement} */
const oval = (fill, cx, cy, rx, ry = rx) => svg("ellipse", { fill, cx, cy, rx, ry });
/** @type {(fill: string, d: string) => SVGElement} */
const shape = (fill, d) => svg("path", { fill, d, stroke: fill, "stroke-width": 2 });
/** @type {(stroke: string, d: string, width?: number) => SVGElement} */
const line = (stroke, d, width = 2.2) => svg("path", { fill: "none", d, stroke, "stroke-width": width });
/** The left side's parts, and their mirror image. @param {SVGElement[]} parts */
function both(...parts) {
  const mirrored = parts.map((part) => part.cloneNode());
  return svg("g", null, parts, svg("g", { transform: "matrix(-1 0 0 1 64 0)" }, mirrored));
}
/** @param {string} fur */
const round = (fur) => oval(fur, 32, 37, 23, 20);
const nose = (fill = INK) => oval(fill, 32, 41, 3, 2.2);
const cheeks = () => both(oval(PINK, 17, 43, 3.6, 2.4));

/** @type {Record<string, () => Head>} */
const ANIMALS = {
  fox: () => ({
    parts: [
      both(shape("#ee7a2b", "M10 30 12 8 28 19Z"), shape("#6b3417", "M15 20 15 14 20 18Z")),
      round("#ee7a2b"),
      shape(WHITE, "M11 39Q23 35 32 43 41 35 53 39 49 56 32 56T11 39Z"),
      nose(),
    ],
  }),
  cat: () => ({
    parts: [
      both(shape("#8f8fa6", "M11 30 12 9 28 19Z"), shape(PINK, "M15 21 15.5 15 21 19Z")),
      round("#8f8fa6"),
      line("#5f5f78", "M32 19v6M26 20l1 4M38 20l-1 4"),
      oval(WHITE, 32, 46, 10, 7),
      both(line(WHITE, "M7 41l11 2M8 48l10-2", 1.4)),
      nose("#ef6f8b"),
    ],
  }),
  bear: () => ({
    parts: [
      both(oval("#a86c3c", 15, 19, 8), oval("#e9c29a", 15, 19, 4)),
      round("#a86c3c"),
      oval("#e9c29a", 32, 45, 10, 8),
      nose(),
    ],
  }),
  rabbit: () => ({
    parts: [
      both(oval("#e4d3c3", 23, 16, 6, 14), oval(PINK, 23, 16, 2.6, 9)),
      oval("#e4d3c3", 32, 40, 21, 18),
      cheeks(),
      nose("#ef6f8b"),
    ],
    eyes: 36,
  }),
  frog: () => ({
    parts: [
      oval("#6cbf45", 32, 39, 25, 17),
      both(oval("#6cbf45", 22, 23, 10), oval(WHITE, 22, 23, 6.5)),
      cheeks(),
    ],
    eyes: 23,
    mouth: 42,
  }),
  panda: () => ({
    parts: [
      both(oval("#45404f", 15, 19, 8)),
      round("#fff"),
      both(oval("#45404f", 22, 35, 7.5, 8.5), oval("#fff", 23, 34, 4.6)),
      nose(),
    ],
  }),
  lion: () => ({
    parts: [
      shape(
        "#b85c1e",
        "M32 6l7 6 10-1 2 9 8 6-4 9 3 9-8 5-3 9-9-1-6 4-6-4-9 1-3-9-8-5 3-9-4-9 8-6 2-9 10 1Z",
      ),
      both(oval("#f6b93b", 18, 21, 5)),
      oval("#f6b93b", 32, 36, 19, 18),
      oval("#ffe9b8", 32, 45, 9, 7),
      nose("#6b3417"),
    ],
  }),
  pig: () => ({
    parts: [
      both(shape("#ef8aa0", "M11 28 10 13 26 19Z")),
      round("#ffb8c6"),
      oval("#ef8aa0", 32, 41, 7.5, 5),
      both(oval("#a8455e", 29.4, 41, 1.2, 1.8)),
    ],
    eyes: 32,
    mouth: 49,
  }),
  mouse: () => ({
    parts: [
      both(oval("#b3a5c9", 15, 19, 12), oval("#ffd0da", 15, 19, 7.5)),
      oval("#b3a5c9", 32, 39, 20, 18),
      both(line(INK, "M9 42l10 1M10 49l9-3", 1.1)),
      nose("#d9486b"),
    ],
  }),
  dog: () => ({
    parts: [
      oval("#f0d3a4", 32, 36, 21),
      oval("#d49a55", 41, 32, 7.5, 8),
      both(shape("#80502a", "M20 17Q7 15 5 36q2 9 8 4 4-10 7-23Z")),
      oval(WHITE, 32, 46, 9, 7),
      nose(),
    ],
  }),
  koala: () => ({
    parts: [
      both(oval("#93a7b8", 13, 24, 11), oval("#eef2f6", 13, 25, 6)),
      oval("#93a7b8", 32, 37, 21, 20),
      oval("#3c4250", 32, 39, 4.4, 6),
    ],
    mouth: 48,
  }),
  chick: () => ({
    parts: [
      line("#f09a1a", "M32 17q-1-7 4-9M31 17q-3-5-7-5", 3),
      oval("#ffd93d", 32, 37, 22, 21),
      cheeks(),
      shape("#f2761d", "M28 39h8l-4 4Z"),
    ],
    mouth: 47,
  }),
};

const DUMPLING = "M9 45Q9 19 32 19T55 45Q55 56 32 56T9 45Z";

/** From the gentlest level to the strongest. @type {Record<string, (skin: string) => Head>} */
const BODIES = {
  dumpling: (skin) => ({
    parts: [line("#8d7a94", DUMPLING, 4.5), shape(skin, DUMPLING), cheeks()],
    eyes: 38,
    mouth: 44,
  }),
  monster: (skin) => ({
    parts: [
      shape(skin, "M12 30Q13 18 32 18T52 30l2 22q-4 7-9 1-4 7-9 1-4 6-9 0-5 6-9-1-5 5-8-1Z"),
      oval("#fff", 22, 33, 7.5),
      oval("#fff", 41, 33, 5.5),
    ],
    eyes: 33,
    mouth: 44,
  }),
  robot: (skin) => ({
    parts: [
      both(shape("#6b6478", "M7 33h5v10H7Z")),
      svg("rect", { fill: skin, x: 10, y: 19, width: 44, height: 38, rx: 10 }),
      svg("rect", { fill: WHITE, x: 15, y: 25, width: 34, height: 27, rx: 7 }),
    ],
    eyes: 35,
    mouth: 43,
  }),
  owl: (skin) => ({
    parts: [
      shape(skin, "M10 16l11 5q11-4 22 0l11-5q3 16 1 25-3 16-23 16T9 41q-2-9 1-25Z"),
      both(oval(INK, 22, 34, 10), oval("#fff", 22, 34, 8)),
      shape(GOLD, "M30 41h4l-2 3Z"),
    ],
    mouth: 48,
  }),
  astronaut: (skin) => ({
    parts: [
      both(oval(GOLD, 9, 38, 4, 7)),
      oval(skin, 32, 37, 23, 21),
      oval("#1d1838", 32, 38, 18, 14.5),
      line("#6f6a9c", "M20 30q3-3 8-3.5", 1.6),
    ],
    eyes: 36,
    mouth: 43,
    ink: "#7ff0ff",
  }),
};

const stalk = () => line("#6b6478", "M32 20v-8");

/** Each has its family's body, its own colour, and something on its head. @type {Record<string, [string, string, () => SVGElement[]]>} */
const CHARACTERS = {
  mochi: ["dumpling", "#f9c9d4", () => [shape("#58ad4a", "M32 19q-1-11 10-11-1 9-10 11-1-7-8-7 1 6 8 7Z")]],
  tofu: [
    "dumpling",
    "#f3dfae",
    () => [both(shape("#e4572e", "M32 16 22 10v11Z")), oval("#b23a17", 32, 16, 3)],
  ],
  pompom: ["dumpling", "#cdb8f0", () => [oval("#8d62d9", 32, 13, 7.5)]],
  nubi: ["dumpling", "#aedcf2", () => [both(oval("#5aaee0", 24, 17, 6)), oval("#5aaee0", 32, 13, 7)]],
  fizz: [
    "monster",
    "#4cc9b8",
    () => [oval("#1f9686", 24, 13, 3.5), oval("#1f9686", 34, 8, 4.5), oval("#1f9686", 42, 14, 2.6)],
  ],
  doodle: ["monster", "#f58fc1", () => [line("#a23570", "M26 19c-8-12 8-14 5-6s13-10 8 0 8-4 5 4", 2.6)]],
  bongo: ["monster", "#f9a23f", () => [both(shape("#8a4b16", "M17 23Q10 16 14 7q3 8 10 11Z"))]],
  wobble: ["monster", "#a7d64a", () => [stalk(), both(oval("#e4572e", 24, 10, 7, 2.8))]],
  gizmo: ["robot", "#22b0bd", () => [stalk(), oval("#ff5a4f", 32, 10, 4.5)]],
  bolt: ["robot", "#8a63e8", () => [shape("#f5a800", "M36 4 26 13h6l-3 7 10-10h-6Z")]],
  turbo: ["robot", "#f2802e", () => [shape("#c0321a", "M25 20q-3-7 3-10 0 4 3 4 0-7 6-10-1 6 2 9t0 7Z")]],
  zoom: ["robot", "#e85aa0", () => [both(line("#6b6478", "M24 20l-5-9"), oval("#22b0bd", 18, 10, 3.6))]],
  radar: ["owl", "#b98a5e", () => [stalk(), shape("#6b6478", "M24 8q8 10 16 0Z")]],
  pixel: ["owl", "#6fc49a", () => [shape("#e85aa0", "M27 13h4v5h-4ZM33 7h4v5h-4Z")]],
  sonar: ["owl", "#74a9f0", () => [line("#2d5fb0", "M28 15q4-3 8 0M24 10q8-6 16 0", 2.6)]],
  vector: ["owl", "#d98ad6", () => [stalk(), shape("#6d2a8c", "M27 12l5-7 5 7Z")]],
  quasar: [
    "astronaut",
    "#6c55c9",
    () => [shape(GOLD, "M32 3l2.4 5 5.4.8-4 3.7 1 5.5-4.8-2.7-4.8 2.7 1-5.5-4-3.7 5.4-.8Z")],
  ],
  orbit: ["astronaut", "#c2c7d6", () => [oval("#e4572e", 32, 10, 5.5), line("#8a4b16", "M21 13 43 7")]],
  comet: [
    "astronaut",
    "#1f8fa8",
    () => [line("#f2802e", "M34 11 20 5M33 14 19 12"), oval(GOLD, 37, 12, 4.5)],
  ],
  nebula: ["astronaut", "#d1478f", () => [shape(GOLD, "M33 4a7 7 0 1 0 6 10 6.5 6.5 0 0 1-6-10Z")]],
};

export const PEOPLES_FACES = Object.keys(ANIMALS);

/** For somebody who has not chosen. @type {Record<Colour, string>} */
const USUAL = { red: "fox", blue: "koala", yellow: "lion", green: "frog" };

/** @param {string} name @returns {Head} */
function headOf(name) {
  if (name in ANIMALS) return ANIMALS[name]();
  const [body, skin, hat] = CHARACTERS[name];
  const head = BODIES[body](skin);
  return { ...head, parts: [...hat(), ...head.parts] };
}

/** @param {Head} head @param {Mood} mood */
function expression({ eyes = 34, mouth = 45, ink = INK }, mood) {
  if (mood === "pleased")
    return [both(line(ink, `M19.5 ${eyes + 1}q3.5-5 7 0`)), shape(ink, `M28 ${mouth}h8q0 4.5-4 4.5t-4-4.5Z`)];
  const open = both(oval(ink, 23, eyes, 2.7, 3.2), oval("#fff", 23.6, eyes - 1.2, 0.9));
  if (mood === "calm") return [open, line(ink, `M27.5 ${mouth + 0.5}q4.5 4 9 0`)];
  return [open, both(line(ink, `M19 ${eyes - 5}l6-2.5`, 1.6)), oval(ink, 32, mouth + 2.5, 2.6, 3)];
}

/** The face that a seat shows. One that this release does not know is the colour's usual one. @param {{colour: Colour, face?: string | null}} seat */
export const faceOf = ({ colour, face }) =>
  face && [...PEOPLES_FACES, ...Object.keys(CHARACTERS)].includes(face) ? face : USUAL[colour];

/** A face in a ring of its seat's colour. @param {{colour: Colour, face?: string | null}} seat @param {Mood} [mood] */
export function faceIcon(seat, mood = "calm") {
  const name = faceOf(seat);
  const head = headOf(name);
  return svg(
    "svg",
    {
      class: "face",
      viewBox: "-4 -3 72 72",
      "aria-hidden": true,
      "data-colour": seat.colour,
      "data-face": name,
    },
    svg("circle", { class: "face-ring", cx: 32, cy: 33, r: 34 }),
    head.parts,
    expression(head, mood),
  );
}
