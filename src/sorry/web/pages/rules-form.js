// Choosing an edition, its variations and house rules. The server says what there is to choose.

import { pawnIcon, tokenShape } from "../board/pieces.js";
import { t } from "../i18n/language.js";
import { COLOURS } from "../i18n/words.js";
import { button, dropdown, field, group, markingChecked, toggle } from "../ui/controls.js";
import { fill, h, loadStyle, svg, uniqueId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { OptionChoice, Edition, RulesInfo } from "../hosts/wire.js" */

loadStyle(new URL("rules-form.css", import.meta.url));

/** As many pawns as each player has, and the tokens if there are any. @param {Edition} edition */
function emblem({ options }) {
  const tokens = (options.tokens ? ["fire", "ice"] : []).map((token) =>
    svg("svg", { class: "edition-token", viewBox: "-19 -19 38 38", "aria-hidden": true }, tokenShape(token)),
  );
  const pawns = COLOURS.slice(0, options.pawns).map((colour) => pawnIcon(colour));
  return h("span", { class: "edition-emblem" }, pawns, tokens);
}

/**
 * @param {RulesInfo} info the rules to begin with
 * @param {(rules: string) => void} onChange is given the rules as text
 */
export function rulesForm(info, onChange) {
  let edition = info.editions.find(({ name }) => name === info.edition) ?? info.editions[0];
  /** @type {Record<string, unknown>} */
  const values = { ...info.options };
  const variations = info.choices.filter(({ kind }) => kind === "variation");
  const houseRules = info.choices.filter(({ kind }) => kind === "house");
  /** @returns {Record<string, unknown>} */
  const usual = () => (values.teams ? edition.team_options : edition.options);
  /** @param {OptionChoice} choice */
  const differs = ({ name, kind }) => values[name] !== (kind === "house" ? usual()[name] : false);

  const houseFields = h("div", { class: "house-fields" });
  const count = h("span", { class: "chip", "data-colour": "yellow" });
  const reset = button(t("house-rules-reset"), () => chooseEdition(edition));

  function countChanges() {
    const changes = houseRules.filter(differs).length;
    count.textContent = t("house-rules-changed", { count: changes });
    count.hidden = changes === 0;
    return changes;
  }

  function changed() {
    countChanges();
    const words = info.choices
      .filter(differs)
      .map((choice) => choice.values.find(({ value }) => value === values[choice.name])?.word);
    onChange([edition.name, ...words].filter(Boolean).join(","));
  }

  /** @type {(choice: OptionChoice) => (value: unknown) => void} */
  const setter = (choice) => (value) => {
    // A house rule that nobody has changed follows the variations, as the split 7 follows teams.
    const following = choice.kind === "house" ? [] : houseRules.filter((each) => !differs(each));
    values[choice.name] = value;
    for (const { name } of following) values[name] = usual()[name];
    if (following.length > 0) drawHouseRules();
    changed();
  };

  function drawHouseRules() {
    const fields = houseRules.map((choice) => {
      const note = h("p", { id: uniqueId(), class: "muted small" }, choice.blurb);
      const select = dropdown(choice.values, values[choice.name], setter(choice), {
        "aria-describedby": note.id,
      });
      return h("div", null, field(choice.label, select), note);
    });
    fill(houseFields, fields);
  }

  /** @param {Edition} chosen */
  function chooseEdition(chosen) {
    edition = chosen;
    for (const { name } of houseRules) values[name] = usual()[name];
    drawHouseRules();
    changed();
  }

  const editions = info.editions.map((each) => {
    const [label, blurb] = [uniqueId(), uniqueId()];
    return h(
      "label",
      { class: "edition" },
      h("input", {
        type: "radio",
        name: "edition",
        class: "covering-input",
        checked: each === edition,
        "aria-labelledby": label,
        "aria-describedby": blurb,
        onchange: () => chooseEdition(each),
      }),
      emblem(each),
      h(
        "span",
        { class: "two-lines" },
        h("strong", { id: label }, each.label),
        h("span", { id: blurb, class: "muted small" }, each.blurb),
        h("span", { class: "edition-length small", "data-edition": each.name }),
      ),
      icon("check"),
    );
  });
  const switches = variations.map((choice) =>
    toggle(choice.label, choice.blurb, Boolean(values[choice.name]), setter(choice)),
  );

  drawHouseRules();
  return h(
    "div",
    { class: "rules-form stack" },
    group(t("edition"), markingChecked(h("div", { class: "editions" }, editions))),
    group(t("variations"), h("div", { class: "variations" }, switches)),
    h(
      "details",
      { class: "house-rules", open: countChanges() > 0 },
      h("summary", null, t("house-rules"), count, icon("next")),
      h("div", { class: "stack" }, houseFields, reset),
    ),
  );
}
