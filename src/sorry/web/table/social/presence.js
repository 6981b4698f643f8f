// Who is at the table, and who is not.

import { t } from "../../i18n/language.js";

/** @import { View } from "../../hosts/types.js" */
/** @import { Seat } from "../../hosts/wire.js" */

/**
 * What others should know about a seat, in a word or two.
 * @param {Seat} seat
 */
export function seatNote(seat) {
  if (seat.gave_up) return t("plate-gave-up");
  if (seat.lent) return t("plate-lent");
  if (seat.kind === "open") return t("plate-empty");
  return seat.away ? t("plate-away") : "";
}

/** @param {View} view */
export function isMember(view) {
  return view.you.host || view.you.colours.length > 0;
}

/**
 * Whether anybody is at the table on another screen.
 * @param {View} view
 */
export function hasCompany(view) {
  const elsewhere = view.seats.filter((seat) => !view.you.colours.includes(seat.colour));
  return view.spectators > 0 || elsewhere.some((seat) => seat.kind === "here" || seat.kind === "remote");
}

/** Whether the one person at the table is at this screen. @param {View} view */
export function playsAlone({ seats, you }) {
  return (
    you.colours.length === 1 &&
    seats.every(({ kind, colour }) => kind === "bot" || you.colours.includes(colour))
  );
}
