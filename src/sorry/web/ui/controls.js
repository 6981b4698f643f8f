// Buttons and fields, built the same way on every screen.

import { t } from "../i18n/language.js";
import { reportError } from "./dialog.js";
import { h, uniqueId } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Wraps a handler that asks the server for something: a second tap is ignored until the first is answered,
 * and a refusal is shown.
 * @param {() => unknown} action
 * @param {(error: unknown) => void} [report]
 * @returns {(event: Event) => Promise<void>}
 */
export function oneAtATime(action, report = reportError) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      report(error);
    } finally {
      busy = false;
    }
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes) {
  return h("button", { type: "button", class: "button", onclick: oneAtATime(action), ...attributes }, label);
}

/**
 * A control under its label.
 * @param {Child} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id ||= uniqueId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/** Several controls under one name. @param {string} legend @param {Child[]} content */
export const group = (legend, ...content) => h("fieldset", null, h("legend", null, legend), ...content);

/**
 * A name's text box. Its limit is the server's.
 * @param {Attributes} attributes
 */
export function nameInput(attributes) {
  return h("input", { type: "text", maxlength: 40, autocomplete: "off", dir: "auto", ...attributes });
}

/**
 * One choice among a few, side by side.
 * @template T
 * @param {string} key a name that no other group on the screen has
 * @param {{value: T, label: Child}[]} options
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 */
export function segmented(key, options, chosen, onChoose) {
  const labels = options.map(({ value, label }, index) => {
    const onchange = () => onChoose(value);
    const radio = {
      type: "radio",
      name: key,
      "data-key": `${key}-${index}`,
      checked: value === chosen,
      onchange,
    };
    return h("label", null, h("input", radio), label);
  });
  return markingChecked(h("div", { class: "segmented", "data-count": labels.length }, labels));
}

/**
 * Keeps the class "checked" on the label around a group's checked radio button.
 * @param {HTMLElement} group
 */
export function markingChecked(group) {
  const mark = () => {
    for (const input of group.querySelectorAll("input"))
      input.closest("label")?.classList.toggle("checked", input.checked);
  };
  group.addEventListener("change", mark, { capture: true });
  mark();
  return group;
}

/**
 * One choice among several, in a list that drops down.
 * @template T
 * @param {{value: T, label: string}[]} options
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 * @param {Attributes} [attributes]
 */
export function dropdown(options, chosen, onChoose, attributes) {
  const select = h(
    "select",
    attributes,
    options.map(({ value, label }) => h("option", { selected: value === chosen }, label)),
  );
  select.addEventListener("change", () => onChoose(options[select.selectedIndex].value));
  return select;
}

/**
 * A switch, with a line that says what it does.
 * @param {string} label
 * @param {string} note
 * @param {boolean} checked
 * @param {(on: boolean) => void} onChange
 * @param {Attributes} [attributes]
 */
export function toggle(label, note, checked, onChange, attributes) {
  const [labelId, noteId] = [uniqueId(), uniqueId()];
  const input = h("input", {
    type: "checkbox",
    checked,
    "aria-labelledby": labelId,
    "aria-describedby": noteId,
    ...attributes,
  });
  input.addEventListener("change", () => onChange(input.checked));
  const words = [h("strong", { id: labelId }, label), h("span", { id: noteId, class: "muted small" }, note)];
  return h("label", { class: "switch" }, h("span", { class: "two-lines" }, words), input);
}

/**
 * @param {boolean} allowed
 * @param {(allowed: boolean) => void} onChange
 */
export function coachSwitch(allowed, onChange) {
  return toggle(t("allow-coach"), t("allow-coach-note"), allowed, onChange, {
    "data-key": "coach",
  });
}
