// Each colour has a shape too, so that nothing is told apart by colour alone.

import { loadStyle, svg } from "../ui/dom.js";

loadStyle(new URL("art.css", import.meta.url));

/** @type {Record<string, {name: string, path: string}>} Each fits a circle of radius 10 about the origin. */
const SYMBOLS = {
  red: { name: "heart", path: "M0 9C-15-1-8-13 0-4.5C8-13 15-1 0 9Z" },
  blue: { name: "diamond", path: "M0-10.5L8 0L0 10.5L-8 0Z" },
  yellow: {
    name: "star",
    path: "M0-10L3-3.5L10-2.7L4.8 2.2L6.2 9.2L0 5.6L-6.2 9.2L-4.8 2.2L-10-2.7L-3-3.5Z",
  },
  green: {
    name: "clover",
    path: "M-2.9-1.6A4.5 4.5 0 1 1 2.9-1.6A4.4 4.4 0 1 1 1.2 3.9L3 10H-3L-1.2 3.9A4.4 4.4 0 1 1-2.9-1.6Z",
  },
};

/** An SVG transform that moves and scales. @param {{x: number, y: number}} point */
export const at = ({ x, y }, scale = 1) => `translate(${x} ${y}) scale(${scale})`;

/** A colour's shape, for use inside an SVG. @param {string} colour @param {{x: number, y: number}} point */
export function symbolShape(colour, point, radius = 10, className = "symbol") {
  return svg("path", { class: className, d: SYMBOLS[colour].path, transform: at(point, radius / 10) });
}

/** A colour's shape on a disc, as big as the text around it. @param {string} colour */
export function symbolIcon(colour) {
  return svg(
    "svg",
    { class: "symbol-icon", "data-colour": colour, viewBox: "-16 -16 32 32", "aria-hidden": "true" },
    svg("circle", { r: 15 }),
    symbolShape(colour, { x: 0, y: 0 }),
  );
}
