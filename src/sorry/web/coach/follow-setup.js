// Setting up to follow a game on a cardboard board.

import { symbolIcon } from "../board/symbols.js";
import { getRules } from "../hosts/cached.js";
import { t } from "../i18n/language.js";
import { COLOURS, colourName, colourPhrase } from "../i18n/words.js";
import { rulesForm } from "../pages/rules-form.js";
import { button, nameInput, segmented, toggle } from "../ui/controls.js";
import { reportError } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";

/** @import { Follow } from "../hosts/wire.js" */

/** @param {Follow | null} before the last game, whose players are offered again @param {(game: Follow) => unknown} onStart */
export async function followSetup(before, onStart) {
  let info = await getRules(before?.rules ?? "classic");
  let { rules } = info;
  const chosen = { first: before?.first ?? "red", owner: before?.owner ?? "red" };
  const seated = new Set(Object.keys(before?.names ?? { red: "", yellow: "" }));
  const inputs = COLOURS.map((colour) =>
    nameInput({
      value: before?.names[colour],
      placeholder: t("name"),
      "aria-label": t("setup-name-of", { colour: colourPhrase(colour) }),
    }),
  );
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
  const start = () => {
    const names = COLOURS.flatMap((colour, index) =>
      seated.has(colour) ? [[colour, inputs[index].value]] : [],
    );
    return onStart({ rules, ...chosen, names: Object.fromEntries(names), entries: [] });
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
