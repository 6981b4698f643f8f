// Choosing who plays each colour.

import { pawnIcon } from "../board/pieces.js";
import { host } from "../hosts/host.js";
import { lookUp, t } from "../i18n/language.js";
import { COLOURS, colourName, colourPhrase } from "../i18n/words.js";
import { leaveOtherSeats, personField } from "../players/person-field.js";
import { nameInput, segmented } from "../ui/controls.js";
import { fill, h, refill, uniqueId } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Colour } from "../hosts/types.js" */
/** @import { BotOffer, Bots, Profile } from "../hosts/wire.js" */
/** @typedef {{kind: "here" | "open" | "bot" | "none", name: string, face?: string, player?: string, bot: string}} SeatPlan */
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

/** @param {Colour} colour @param {import("../players/person-field.js").Person} person @param {Profile[]} players @param {(picked: boolean) => void} onChange */
export function personIn(colour, person, players, onChange) {
  const words = { colour: colourPhrase(colour) };
  const input = nameInput({
    placeholder: t("name"),
    enterkeyhint: "next",
    "aria-label": t("setup-name-of", words),
  });
  const labels = { rowLabel: t("setup-who-is", words), faceLabel: t("choose-face-of", words) };
  return personField({ person, players, colour: () => colour, input, onChange, ...labels });
}

/**
 * One card for each colour. They change `seating` in place.
 * @param {Seating} seating
 * @param {Bots} bots
 * @param {Profile[]} players
 * @param {() => void} onChange
 */
export function seatCards(seating, { bots }, players, onChange) {
  const details = COLOURS.map(() => h("div", { class: "seat-detail" }));
  /** @param {Colour} colour */
  function detailOf(colour) {
    const seat = seating[colour];
    if (seat.kind === "open") return host.panels.secondDevice() ?? h("p", null, t("setup-guest-note"));
    const onPerson = (/** @type {boolean} */ picked) => {
      if (!picked) return onChange();
      leaveOtherSeats(seat, Object.values(seating));
      change();
    };
    if (seat.kind === "here") return personIn(colour, seat, players, onPerson).element;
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
