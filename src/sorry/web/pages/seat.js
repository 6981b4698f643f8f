// A link that carries a seat to this device. Its token is after the #, so it reaches no server's log.

import { deadEnd } from "../app/frame.js";
import { passOn } from "../app/navigation.js";
import { takeSeat } from "../hosts/old-seats.js";
import { findSeat } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { nameOf } from "../i18n/words.js";
import { viewWith } from "../storage/seats.js";
import { button } from "../ui/controls.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 * @param {AbortSignal} signal
 */
export async function show(root, [id = "", token = ""], signal) {
  const [offered] = await Promise.all([/^[\w-]+$/.test(token) && viewWith(id, token), findSeat(id)]);
  if (!offered) {
    return deadEnd(root, t("link-broken"), t("link-broken-note"));
  }
  const held = await viewWith(id);
  if (signal.aborted) return;
  const sitDown = async () => {
    await takeSeat({ id, token });
    if (!signal.aborted) passOn(`#/table/${id}`);
  };

  // A player has one seat at a table, so taking this one may give up another.
  const lost = (held?.you.colours ?? []).filter((colour) => !offered.you.colours.includes(colour));
  const roles = [
    ...lost.map((colour) => nameOf(offered, colour)),
    ...(held?.you.host && !offered.you.host ? [t("link-role-host")] : []),
  ];
  if (roles.length === 0) return sitDown();
  deadEnd(root, t("link-have-seat"), t("link-other-device", { roles }), [
    button(t("link-keep-seat"), () => passOn(`#/table/${id}`), { class: "button primary" }),
    button(t("link-change-seats"), sitDown),
  ]);
}
