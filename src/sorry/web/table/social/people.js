// The table's dialog of seats, invitations and links.

import { getBots } from "../../hosts/cached.js";
import { host } from "../../hosts/host.js";
import { t } from "../../i18n/language.js";
import { coachSwitch } from "../../ui/controls.js";
import { openDialog, reportError } from "../../ui/dialog.js";
import { fill, h, refill } from "../../ui/dom.js";
import { invitation, otherScreens } from "./links.js";
import { reachPanel } from "./network-access.js";
import { isMember } from "./presence.js";
import { seatList } from "./seat-list.js";

/** @import { Connection } from "../../hosts/connection.js" */

/**
 * Keeps an element filled with the seats, the audience and whether the coach is allowed.
 * @param {HTMLElement} element
 * @param {Connection} connection
 * @returns {Promise<() => void>} stops it
 */
export async function keepSeatsIn(element, connection) {
  const bots = await getBots();
  let drawn = "";
  const update = () => {
    const { seats, you, status, coach } = connection.view;
    const spectators = connection.view.spectators - (isMember(connection.view) ? 0 : 1);
    // A move changes none of these, and must not replace a button under the player's finger.
    const facts = JSON.stringify([seats, you.colours, you.host, status, coach, spectators]);
    if (facts === drawn) return;
    drawn = facts;
    refill(
      element,
      seatList(connection, bots),
      you.host
        ? coachSwitch(coach, allowCoach)
        : h("p", { class: "muted" }, t("people-coach", { allowed: coach })),
      spectators > 0 && h("p", { class: "muted" }, t("people-watching", { count: spectators })),
    );
  };
  /** @param {boolean} coach */
  const allowCoach = (coach) =>
    connection.send("PATCH tables/{id}", { body: { coach } }).catch((error) => {
      drawn = "";
      update();
      reportError(error);
    });
  update();
  return connection.on("view", update);
}

/** @param {Connection} connection */
export async function showPeople(connection) {
  const seats = h("div", { class: "stack" });
  const invite = h("div", { class: "stack" });
  const updateInvitation = async () => {
    const { code, seats } = connection.view;
    invite.hidden = !code || seats.every((seat) => seat.kind !== "open");
    if (code && !invite.hidden && !invite.hasChildNodes()) {
      fill(invite, h("h3", null, t("people-invite")), await invitation(code));
    }
  };
  await updateInvitation();
  // An invitation has these controls itself.
  const reach = invite.hidden && (await reachPanel());
  const stops = [
    await keepSeatsIn(seats, connection),
    connection.on("view", () => updateInvitation().catch(reportError)),
  ];
  openDialog({
    title: t("players"),
    body: [
      seats,
      invite,
      h("h3", null, t("people-other-screens")),
      host.panels.secondDevice() ?? otherScreens(connection),
      reach,
    ],
    onClose: () => {
      for (const stop of stops) stop();
    },
  });
}
