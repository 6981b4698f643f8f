// A slide, with the shape of each colour that takes it. On the 2013 board each of those has a stripe too.

import { svg } from "../ui/dom.js";
import { CENTRE, SQUARE } from "./geometry.js";
import { at, symbolShape } from "./symbols.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Slide } from "../hosts/wire.js" */
/** @import { Geometry } from "./geometry.js" */

/** @param {Geometry} geometry @param {Colour} side @param {Slide} slide @param {boolean} striped */
export function slide(geometry, side, { first, last, takers }, striped) {
  // Drawn along the top side and turned into place, but for the shapes, which stay upright.
  const [from, to] = [first, last].map((square) => ((square % 15) + 0.5) * SQUARE);
  const [begins, ends] = [from + 13, to - 14];
  const width = (ends - begins) / takers.length;
  const stripes = takers.map((colour, index) => {
    const left = index ? begins + index * width : from;
    const right = index < takers.length - 1 ? begins + (index + 1) * width : to;
    const d = `M${left + 4} 8H${right + 4}L${right - 4} 32H${left - 4}Z`;
    return svg("path", { class: "slide stripe", "data-colour": colour, d });
  });
  const ink = striped ? "slide plain" : "slide";
  const body = svg(
    "g",
    { transform: `rotate(${90 * geometry.turns(side)} ${CENTRE.x} ${CENTRE.y})` },
    striped ? stripes : svg("path", { class: "slide", d: `M${from} 12H${to}V28H${from}Z` }),
    svg("path", { class: ink, d: `M${from - 15} 3L${from + 17} 20L${from - 15} 37Z` }),
    svg("path", { class: striped ? "slide-arrows plain" : "slide-arrows", d: `M${from - 7} 15l5 5-5 5` }),
    svg("circle", { class: ink, cx: to, cy: 20, r: 14 }),
    svg("circle", { class: striped ? "slide-end plain" : "slide-end", cx: to, cy: 20, r: 10.5 }),
  );
  const shapes = takers.map((colour, index) => {
    const point = geometry.onSide(side, (begins + (index + 0.5) * width) / SQUARE - 0.5, 0);
    return svg(
      "g",
      { class: "taker", "data-colour": colour, transform: at(point) },
      !striped && svg("circle", { r: 10 }),
      symbolShape(colour, { x: 0, y: 0 }, striped ? 8.5 : 7),
    );
  });
  return svg("g", { "data-slide": first }, body, shapes);
}
