// The switches for how the board looks and feels.

import { t } from "../i18n/language.js";
import { changeSettings, settings } from "../storage/settings.js";
import { toggle } from "../ui/controls.js";

/** @import { TableScreen } from "./table.js" */

/** The list of moves and the keys' read-outs speak of squares, so they bring the numbers too. @param {TableScreen} table */
export function showBoardSettings({ element, keys, moveList }) {
  const { squareNumbers, listMoves } = settings();
  element.classList.toggle("numbered", squareNumbers || keys.used || moveList.isOpen);
  element.classList.toggle("lists-moves", listMoves || keys.used);
}

/** @param {TableScreen} table */
export function boardSwitches(table) {
  /** @param {"squareNumbers" | "listMoves" | "vibration"} name @param {string} label @param {string} note */
  const option = (name, label, note) =>
    toggle(label, note, settings()[name], (on) => {
      changeSettings({ [name]: on });
      showBoardSettings(table);
    });
  const vibrates = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  return [
    option("squareNumbers", t("square-numbers"), t("square-numbers-note")),
    option("listMoves", t("list-always"), t("list-always-note")),
    ...(vibrates ? [option("vibration", t("vibration"), t("vibration-note"))] : []),
  ];
}
