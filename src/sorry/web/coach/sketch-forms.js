// The analysis board's controls. Each changes the sketch, then calls `onChange`.

import { cardChip } from "../board/cards/card.js";
import { PLACES, splitPawn } from "../board/geometry.js";
import { symbolIcon } from "../board/symbols.js";
import { getBots, getRules } from "../hosts/cached.js";
import { startTable } from "../hosts/tables.js";
import { lookUp, t } from "../i18n/language.js";
import { botLabel, COLOURS, cardName, colourName, colourPhrase, placePhrase } from "../i18n/words.js";
import { rulesForm } from "../pages/rules-form.js";
import { button, dropdown, field, group, segmented } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pawnName } from "./figures.js";
import { TOKENS } from "./sketch.js";

/** @import { Card } from "../hosts/types.js" */
/** @import { Sketch } from "./sketch.js" */

/** @param {Sketch} sketch @param {() => void} onChange */
export function turnChooser(sketch, onChange) {
  const options = sketch.colours.map((value) => ({ value, label: [symbolIcon(value), colourName(value)] }));
  return group(
    t("sketch-turn"),
    segmented("turn", options, sketch.turn, (colour) => {
      sketch.setTurn(colour);
      onChange();
    }),
  );
}

/** @param {Sketch} sketch @param {() => void} onChange */
export function colourChooser(sketch, onChange) {
  const keys = COLOURS.map((colour) => {
    const seated = sketch.colours.includes(colour);
    const flip = () => {
      sketch.reseat(
        sketch,
        COLOURS.filter((each) => sketch.colours.includes(each) !== (each === colour)),
      );
      onChange();
    };
    const disabled = seated && (sketch.colours.length === 2 || sketch.options.teams);
    const about = {
      class: null,
      "aria-label": colourName(colour),
      "aria-pressed": seated,
      disabled,
      "data-key": `colour-${colour}`,
    };
    return button([symbolIcon(colour), !seated && icon("plus")], flip, about);
  });
  return group(t("sketch-colours"), h("div", { class: "card-keys colour-keys" }, keys));
}

/** @param {Sketch} sketch @param {() => void} onChange */
export function cardChooser(sketch, onChange) {
  const { points } = sketch.options;
  /** @type {(card: Card, label: string, attributes: object, act: () => void) => HTMLElement} */
  const key = (card, label, attributes, act) => {
    const onclick = () => {
      act();
      onChange();
    };
    const name = h("span", { class: "visually-hidden" }, label);
    return h(
      "button",
      { type: "button", "data-repeats": true, ...attributes, onclick },
      cardChip(card),
      name,
    );
  };
  const keys = Object.keys(sketch.box.powers).map((card) =>
    key(
      card,
      points ? t("sketch-add", { name: cardName(card) }) : cardName(card),
      {
        "data-key": `card-${card}`,
        "aria-pressed": points ? null : sketch.cards[0] === card,
      },
      () => sketch.pickCard(card),
    ),
  );
  const hand = Array.from({ length: sketch.hand_size }, (_, slot) => {
    const card = sketch.cards[slot];
    if (!card) return h("span");
    return key(card, t("sketch-remove", { name: cardName(card) }), { "data-key": `held-${slot}` }, () =>
      sketch.cards.splice(slot, 1),
    );
  });
  return group(
    points ? t("sketch-hand") : t("sketch-card"),
    points && h("div", { class: "card-keys held" }, hand),
    h("div", { class: "card-keys" }, keys),
  );
}

/** Every pawn and token as a list that drops down, for the keyboard. @param {Sketch} sketch @param {() => void} onChange */
export function placeLists(sketch, onChange) {
  const rows = sketch.colours.map((colour) => {
    const lists = (sketch.pawns[colour] ?? []).map((place, index) => {
      const options = PLACES.filter((each) => each === place || !sketch.occupant(colour, each)).map(
        (value) => ({
          value,
          label: /^\d/.test(value) ? value : t("sketch-place", { place: placePhrase(value) }),
        }),
      );
      const move = (/** @type {string} */ to) => {
        sketch.move(`${colour}:${sketch.pawns[colour]?.[index]}`, to, index);
        onChange();
      };
      const about = {
        "aria-label": t("sketch-pawn", { colour: colourPhrase(colour), number: index + 1 }),
        "data-key": `${colour}-${index}`,
      };
      return dropdown(options, place, move, about);
    });
    return h("div", { class: "place-lists" }, symbolIcon(colour), lists);
  });
  const out = sketch.everyPawn.filter((pawn) => /\d/.test(splitPawn(pawn).place));
  const holders = [
    { value: "", label: t("sketch-middle") },
    ...out.map((value) => ({ value, label: pawnName(value) })),
  ];
  const tokens = TOKENS.map((token) => {
    const give = (/** @type {string} */ pawn) => {
      sketch[token] = pawn || null;
      onChange();
    };
    return field(
      lookUp(`token-${token}`),
      dropdown(holders, sketch[token] ?? "", give, { "data-key": token }),
    );
  });
  return [...rows, ...(sketch.options.tokens ? tokens : [])];
}

/** @param {Sketch} sketch @param {() => void} onChange */
export async function chooseRules(sketch, onChange) {
  let { rules } = sketch;
  const apply = async () => {
    const info = await getRules(rules);
    // Rules that seat only one way, as teams do, settle the colours themselves.
    sketch.reseat(info, info.seatings.length === 1 ? info.seatings[0] : sketch.colours);
    dialog.close();
    onChange();
  };
  const form = rulesForm(await getRules(rules), (text) => {
    rules = text;
  });
  const dialog = openDialog({
    title: t("sketch-rules"),
    body: form,
    actions: button(t("sketch-use"), apply, { class: "button primary" }),
    className: "analysis-dialog",
  });
}

/** @param {Sketch} sketch */
export async function playOn(sketch) {
  const { bots, default: usual } = await getBots();
  let others = usual;
  const players = [
    { value: "here", label: t("sketch-people") },
    ...bots.map((bot) => ({ value: bot.name, label: botLabel(bot) })),
  ];
  const start = async () => {
    const seats = sketch.colours.map((colour) => [colour, colour === sketch.turn ? "here" : others]);
    // The board has ranked the moves of this position already.
    return startTable({
      position: await sketch.write(),
      seats: Object.fromEntries(seats),
      coach: true,
      hinted: true,
    });
  };
  const chooser = dropdown(players, others, (player) => {
    others = player;
  });
  openDialog({
    title: t("play-from-here"),
    body: [
      h("p", null, t("sketch-you-play", { colour: colourPhrase(sketch.turn) })),
      field(t("sketch-others"), chooser),
    ],
    actions: button(t("lobby-start"), start, { class: "button primary" }),
  });
}
