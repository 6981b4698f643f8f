// A link from `sorry recover`, which makes this browser the host of a table.

import { deadEnd } from "../app/frame.js";
import { passOn } from "../app/navigation.js";
import { request } from "../hosts/api.js";
import { takeSeat } from "../hosts/old-seats.js";
import { findSeat } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { claimFor, viewWith } from "../storage/seats.js";
import { button } from "../ui/controls.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function show(root, [id = "", key = ""]) {
  await findSeat(id);
  const held = await viewWith(id);
  if (!root.isConnected) return;
  if (held?.you.host) return passOn(`#/table/${id}`);
  const recover = async () => {
    const { token } = await request("POST tables/{id}/recovery", {
      id,
      body: { key, token: claimFor(id) },
    });
    await takeSeat({ id, token });
    if (root.isConnected) passOn(`#/table/${id}`);
  };
  if (!held) return void (await recover());
  deadEnd(root, t("link-have-seat"), t("link-recover-warning"), [
    button(t("link-keep-seat"), () => passOn(`#/table/${id}`), { class: "button primary" }),
    button(t("link-become-host"), recover),
  ]);
}
