// The links that a table can hand out.

import { passOn } from "../../app/navigation.js";
import { ownTable } from "../../hosts/tables.js";
import { t } from "../../i18n/language.js";
import { nameOf } from "../../i18n/words.js";
import { playerIn } from "../../storage/device.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { h, loaded } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { leave } from "./leaving.js";
import { isMember } from "./presence.js";
import { shareCard, shareDialog } from "./sharing.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { Seat } from "../../hosts/wire.js" */

/** @param {string} code */
export function invitation(code) {
  return shareCard(`join/${code}`, t("share-invitation"), code);
}

/**
 * Buttons for the links that need no open seat.
 * @param {Connection} connection
 */
export function otherScreens(connection) {
  const { id, view } = connection;
  const watch = () => shareDialog(t("share-watch-title"), t("share-watch-note"), `table/${id}`);
  const television = () =>
    shareDialog(
      t("share-television"),
      t(view.code ? "share-television-by-code" : "share-television-by-link"),
      view.code ? `tv/${id}/${view.code}` : `tv/${id}`,
      view.code ?? undefined,
    );
  const carryOn = async () => {
    const { token } = (await ownTable(id)) ?? {};
    if (!token) return;
    const player = playerIn(token);
    // The device's own token is for nobody else to see.
    if (player) await (await loaded(import("../../players/devices.js"))).showLink(player, id);
    else await shareDialog(t("share-move-title"), t("share-move-note"), `seat/${id}/${token}`);
  };
  const leaveNow = async () => (await leave(connection.view)) && location.hash.includes(id) && passOn("#/");
  return h(
    "div",
    { class: "link-menu" },
    button([icon("eye"), t("share-watch")], watch),
    button([icon("tv"), t("share-television")], television),
    isMember(view) && button([icon("phone"), t("share-move")], carryOn),
    !view.you.host && isMember(view) && button([icon("close"), t("leave-table")], leaveNow),
  );
}

/**
 * Gives a seat a new token and shows its link. Whatever device held the seat loses it.
 * @param {Connection} connection
 * @param {Seat} seat
 */
export async function reissue(connection, seat) {
  const name = nameOf(connection.view, seat.colour);
  const sure = await confirm({
    title: t("new-link-question", { name }),
    text: t(seat.kind === "here" ? "new-link-from-here" : "new-link-from-device"),
    yes: t("new-link-yes"),
  });
  if (!sure) return;
  const { id, token } = await connection.send("POST tables/{id}/seats/{colour}/token", {
    colour: seat.colour,
    body: { since: seat.since },
  });
  await shareDialog(t("new-link-title", { name }), t("new-link-note"), `seat/${id}/${token}`);
}
