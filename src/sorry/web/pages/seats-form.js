// Choosing who plays each colour.

import { pawnIcon } from "../board/pieces.js";
import { host } from "../hosts/host.js";
import { lookUp, t } from "../i18n/language.js";
import { COLOURS, colourName, colourPhrase } from "../i18n/words.js";
import { nameInput, segmented } from "../ui/controls.js";
import { fill, h, refill, uniqueId } from "../ui/dom.js";
import { facePicker } from "../ui/face-picker.js";
import { faceIcon } from "../ui/faces.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Colour } from "../hosts/types.js" */
/** @import { BotOffer, Bots } from "../hosts/wire.js" */
/** @typedef {{kind: "here" | "open" | "bot" | "none", name: string, face?: string, bot: string}} SeatPlan */
/** @typedef {Record<Colour, SeatPlan>} Seating */

/** @type {[SeatPlan["kind"], IconName][]} */
const KINDS = [
  ["here", "person"],
  ["open", "phone"],
  ["bot", "bot"],
  ["none", "close"],
];

/** Who a computer seat would be at that level: the first of its family that no earlier seat has. @param {Seating} seating @param {Colour} colour @param {BotOffer} bot */
export function characterOf(seating, colour, { name, label, characters }) {
  const earlier = COLOURS.slice(0, COLOURS.indexOf(colour)).map((each) => seating[each]);
  return characters[earlier.filter(({ kind, bot }) => kind === "bot" && bot === name).length] ?? label;
}

/** The faces, from gentle to expert. @param {Seating} seating @param {Colour} colour @param {BotOffer[]} bots @param {() => void} onChange */
function opponents(seating, colour, bots, onChange) {
  const seat = seating[colour];
  const blurb = h("p", { id: uniqueId(), class: "seat-blurb small" });
  const options = bots.map((bot) => {
    const name = characterOf(seating, colour, bot);
    const face = bot.characters.length > 0 ? faceIcon({ colour, face: name.toLowerCase() }) : icon("bot");
    if (bot.name === seat.bot) fill(blurb, h("strong", null, t("label", { name })), bot.blurb);
    return {
      value: bot.name,
      label: [face, h("span", null, name), name !== bot.label && h("small", null, bot.label)],
    };
  });
  const faces = segmented(`level-${colour}`, options, seat.bot, (bot) => {
    seat.bot = bot;
    onChange();
  });
  const about = {
    "aria-label": t("setup-level-of", { colour: colourPhrase(colour) }),
    "aria-describedby": blurb.id,
  };
  return [h("fieldset", { class: "opponents", ...about }, faces), blurb];
}

/** @param {Colour} colour @param {SeatPlan} seat @param {() => void} onChange */
function person(colour, seat, onChange) {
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
  const choose = (/** @type {string} */ face) => {
    seat.face = face;
    onChange();
  };
  const label = t("choose-face-of", { colour: colourPhrase(colour) });
  return h("div", { class: "face-and-name" }, facePicker({ colour, face: seat.face }, choose, label), input);
}

/**
 * One card for each colour. They change `seating` in place.
 * @param {Seating} seating
 * @param {Bots} bots
 * @param {() => void} onChange
 */
export function seatCards(seating, { bots }, onChange) {
  const details = COLOURS.map(() => h("div", { class: "seat-detail" }));
  /** @param {Colour} colour */
  function detailOf(colour) {
    const seat = seating[colour];
    if (seat.kind === "open") return host.panels.secondDevice() ?? h("p", null, t("setup-guest-note"));
    if (seat.kind === "here") return person(colour, seat, onChange);
    return seat.kind === "bot" && opponents(seating, colour, bots, change);
  }
  // One seat's level decides which characters are left for the next.
  function draw() {
    for (const [index, colour] of COLOURS.entries()) {
      refill(details[index], detailOf(colour));
      cards[index].classList.toggle("empty", seating[colour].kind === "none");
    }
  }
  function change() {
    draw();
    onChange();
  }
  const cards = COLOURS.map((colour, index) => {
    const kinds = KINDS.map(([value, name]) => ({
      value,
      label: [icon(name), lookUp(`seat-kind-${value}`)],
    }));
    const chooser = segmented(`seat-${colour}`, kinds, seating[colour].kind, (kind) => {
      seating[colour].kind = kind;
      change();
    });
    return h(
      "fieldset",
      { class: "seat-card", "data-colour": colour },
      h("legend", { class: "visually-hidden" }, colourName(colour)),
      h("div", { class: "seat-badge", "aria-hidden": true }, pawnIcon(colour)),
      chooser,
      details[index],
    );
  });
  draw();
  return cards;
}
