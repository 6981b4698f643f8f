// Choosing who plays each colour.

import { pawnIcon } from "../board/pieces.js";
import { host } from "../hosts/host.js";
import { lookUp, t } from "../i18n/language.js";
import { COLOURS, colourName, colourPhrase } from "../i18n/words.js";
import { dropdown, nameInput, segmented } from "../ui/controls.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Colour } from "../hosts/types.js" */
/** @import { Bots } from "../hosts/wire.js" */
/** @typedef {{kind: "here" | "open" | "bot" | "none", name: string, bot: string}} SeatPlan */
/** @typedef {Record<Colour, SeatPlan>} Seating */

/** @type {[SeatPlan["kind"], IconName][]} */
const KINDS = [
  ["here", "person"],
  ["open", "phone"],
  ["bot", "bot"],
  ["none", "close"],
];

/**
 * @param {Colour} colour
 * @param {SeatPlan} seat
 * @param {Bots} bots
 * @param {() => void} onChange
 */
function details(colour, seat, { bots }, onChange) {
  if (seat.kind === "none") return null;
  if (seat.kind === "open") return host.panels.secondDevice() ?? h("p", null, t("setup-guest-note"));
  if (seat.kind === "here") {
    const input = nameInput({
      value: seat.name,
      placeholder: t("name"),
      enterkeyhint: "next",
      "aria-label": t("setup-name-of", { colour: colourPhrase(colour) }),
    });
    input.addEventListener("input", () => {
      seat.name = input.value;
      onChange();
    });
    return input;
  }
  const blurb = h("p", { id: uniqueId(), class: "seat-blurb small" });
  const describe = () => fill(blurb, bots.find(({ name }) => name === seat.bot)?.blurb);
  /** @param {string} name */
  const choose = (name) => {
    seat.bot = name;
    describe();
    onChange();
  };
  describe();
  const levels = bots.map(({ name, label }) => ({ value: name, label }));
  const about = {
    "aria-label": t("setup-level-of", { colour: colourPhrase(colour) }),
    "aria-describedby": blurb.id,
  };
  return [dropdown(levels, seat.bot, choose, about), blurb];
}

/**
 * One card for each colour. They change `seating` in place.
 * @param {Seating} seating
 * @param {Bots} bots
 * @param {() => void} onChange
 */
export function seatCards(seating, bots, onChange) {
  return COLOURS.map((colour) => {
    const seat = seating[colour];
    const detail = h("div", { class: "seat-detail" });
    const card = h("fieldset", { class: "seat-card", "data-colour": colour });
    const draw = () => {
      card.classList.toggle("empty", seat.kind === "none");
      fill(detail, details(colour, seat, bots, onChange));
    };
    const kinds = KINDS.map(([value, name]) => ({
      value,
      label: [icon(name), lookUp(`seat-kind-${value}`)],
    }));
    const chooser = segmented(`seat-${colour}`, kinds, seat.kind, (kind) => {
      seat.kind = kind;
      draw();
      onChange();
    });
    const badge = h("div", { class: "seat-badge", "aria-hidden": true }, pawnIcon(colour));
    card.append(h("legend", { class: "visually-hidden" }, colourName(colour)), badge, chooser, detail);
    draw();
    return card;
  });
}
