// A slide is one shape, with its side's symbol on the triangle. On the 2013 board it has a stripe for each
// colour that takes it, and the symbol is struck out if that side's own colour does not.

import { svg } from "../ui/dom.js";
import { CENTRE, SQUARE } from "./geometry.js";
import { at, symbolShape } from "./symbols.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Slide } from "../hosts/wire.js" */
/** @import { Geometry } from "./geometry.js" */

/** @param {Geometry} geometry @param {Colour} side @param {Slide} slide @param {boolean} striped */
export function slide(geometry, side, { first, last, takers }, striped) {
  // Drawn along the top side and turned into place, but for the symbol, which stays upright.
  const [from, to] = [first, last].map((square) => ((square % 15) + 0.5) * SQUARE);
  const triangle = `M${from - 15} 3L${from + 19} 20L${from - 15} 37Z`;
  const colours = striped ? takers : [side];
  const width = (striped ? 18 : 14) / colours.length;
  const stripes = colours.map((colour, index) =>
    svg("path", {
      class: striped ? "stripe" : "ribbon",
      "data-colour": colour,
      "stroke-width": width,
      d: `M${from} ${20 + (index + 0.5 - colours.length / 2) * width}H${to + 3}`,
    }),
  );
  const mark = svg(
    "g",
    { transform: at(geometry.onSide(side, (first % 15) - 0.13, 0)) },
    symbolShape(side, { x: 0, y: 0 }, 7.5),
    striped && !takers.includes(side) && svg("path", { class: "struck-out", d: "M-7 7L7-7" }),
  );
  return svg(
    "g",
    { class: striped ? "slide striped" : "slide", "data-slide": first, "data-colour": side },
    svg(
      "g",
      { transform: `rotate(${90 * geometry.turns(side)} ${CENTRE.x} ${CENTRE.y})` },
      stripes,
      svg("path", { class: "triangle", d: triangle }),
    ),
    mark,
  );
}
