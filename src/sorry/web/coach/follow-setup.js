// Setting up to follow a game on a cardboard board.

import { symbolIcon } from "../board/symbols.js";
import { request } from "../hosts/api.js";
import { getRules } from "../hosts/cached.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { t } from "../i18n/language.js";
import { COLOURS, colourName } from "../i18n/words.js";
import { rulesForm } from "../pages/rules-form.js";
import { personIn } from "../pages/seats-form.js";
import { asPerson, leaveOtherSeats, upToDate } from "../players/person-field.js";
import { shownFace } from "../players/row.js";
import { button, segmented, toggle } from "../ui/controls.js";
import { reportError } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { newTally } from "./cardboard.js";

/** @import { Game } from "./cardboard.js" */

/** @param {Game | null} before the last game, whose players are offered again @param {(game: Game) => unknown} onStart */
export async function followSetup(before, onStart) {
  let info = await getRules(before?.rules ?? "classic");
  let { rules } = info;
  const chosen = { first: before?.first ?? "red", owner: before?.owner ?? "red" };
  const seated = new Set(Object.keys(before?.names ?? { red: "", yellow: "" }));
  const here = await listPlayers();
  const people = COLOURS.map((colour) => {
    if (before)
      return upToDate({ name: before.names[colour] ?? "", player: before.tally?.players[colour] }, here);
    return asPerson(colour === chosen.owner ? chosenAmong(here) : undefined);
  });
  const fields = COLOURS.map((colour, index) =>
    personIn(colour, people[index], here, (picked) => {
      if (!picked) return;
      leaveOtherSeats(people[index], people);
      for (const field of fields) field.draw();
    }),
  );
  const inputs = fields.map(({ element }) => element);
  const players = h("div", { class: "stack" });

  function draw() {
    if (info.seatings.length === 1) for (const colour of info.seatings[0]) seated.add(colour);
    const colours = COLOURS.filter((colour) => seated.has(colour));
    const rows = COLOURS.map((colour, index) => {
      const flip = (/** @type {boolean} */ on) => {
        seated[on ? "add" : "delete"](colour);
        draw();
      };
      inputs[index].hidden = !seated.has(colour);
      const disabled = seated.has(colour) && colours.length === info.seatings[0].length;
      return h(
        "div",
        { class: "follow-player" },
        symbolIcon(colour),
        toggle(colourName(colour), "", seated.has(colour), flip, { disabled, "data-key": colour }),
        inputs[index],
      );
    });
    /** @type {(key: keyof typeof chosen, legend: string) => HTMLElement} */
    const oneColour = (key, legend) => {
      if (!seated.has(chosen[key])) chosen[key] = colours[0];
      const options = colours.map((value) => ({ value, label: [symbolIcon(value), colourName(value)] }));
      return h(
        "fieldset",
        null,
        h("legend", null, legend),
        segmented(key, options, chosen[key], (colour) => Object.assign(chosen, { [key]: colour })),
      );
    };
    refill(players, rows, oneColour("first", t("follow-first")), oneColour("owner", t("follow-owner")));
  }

  const form = rulesForm(info, async (text) => {
    rules = text;
    const answer = await getRules(text).catch(reportError);
    if (!answer || text !== rules) return;
    info = answer;
    draw();
  });
  const start = async () => {
    // A face or a first name that is given here is its player's.
    for (const [index, { name, face, player }] of people.entries()) {
      const known = here.find(({ id }) => id === player);
      const body = { name, face };
      if (!seated.has(COLOURS[index])) continue;
      if (known && ((face && face !== shownFace(known)) || (name.trim() && !known.name)))
        await request("PATCH players/{player}", { player: known.id, body: known.name ? { face } : body });
      else if (!known && face && name.trim()) await request("POST players", { body });
    }
    const playing = COLOURS.map((colour, index) => ({ colour, ...people[index] })).filter(({ colour }) =>
      seated.has(colour),
    );
    const names = Object.fromEntries(playing.map(({ colour, name }) => [colour, name]));
    const picked = Object.fromEntries(
      playing.flatMap(({ colour, player }) => (player ? [[colour, player]] : [])),
    );
    return onStart({ rules, ...chosen, names, entries: [], tally: newTally(picked) });
  };
  draw();
  return h(
    "div",
    { class: "follow-setup" },
    h("div", { class: "panel" }, form),
    h(
      "div",
      { class: "panel stack" },
      players,
      button(t("follow-start"), start, { class: "button primary big" }),
    ),
  );
}
