// Offers notifications in a game over days, at the moment when they would help: when the waiting begins.

import { host } from "../hosts/host.js";
import { t } from "../i18n/language.js";
import { recall, remember } from "../storage/storage.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { isOn, keepSubscribed, obstacle, turnOn } from "./subscription.js";

/** @import { View } from "../hosts/types.js" */

const WEEK_MS = 7 * 86_400_000;

/** Whether the caller plays, and is waiting for somebody who is elsewhere. @param {View} view */
function isWaiting({ pace, status, seats, you, waiting_for: awaited }) {
  const isOurs = (/** @type {string} */ colour) => you.colours.includes(colour);
  if (pace !== "whenever" || you.colours.length === 0) return false;
  if (status === "lobby") return seats.some(({ kind }) => kind === "open");
  return awaited.length > 0 && !awaited.some(isOurs);
}

/** A banner for the table's notices, which is hidden until then. @param {import("../hosts/connection.js").Connection} connection */
export function notificationOffer(connection) {
  const root = h("div", { class: "banner push-offer", hidden: true });
  const onArrival = connection.view.last_choice;
  let [failure, shown] = ["", ""];

  function putOff() {
    remember("notifications-offered", Date.now());
    draw();
  }

  async function accept() {
    try {
      failure = "";
      if (await turnOn()) toast(t("push-is-on"));
    } catch (error) {
      failure = messageOf(error);
    }
    draw();
  }

  function draw() {
    const { view } = connection;
    // Somebody who has had no turn yet would otherwise miss their first.
    const isTheMoment = isWaiting(view) && (view.last_choice === 0 || view.last_choice !== onArrival);
    const isWelcome = Date.now() - recall("notifications-offered", 0) > WEEK_MS;
    root.hidden = !(host.can.shareTables && isTheMoment && isWelcome) || isOn();
    const why = obstacle();
    const line = why ?? (failure || t("push-offer"));
    if (line === shown) return;
    shown = line;
    const yes = button(t("push-yes"), accept, { class: "button primary", "data-key": "yes" });
    const no = button(why ? t("ok") : t("push-not-now"), putOff, { "data-key": "no" });
    refill(root, icon("phone"), h("p", null, line), h("div", { class: "row" }, !why && yes, no));
  }

  // The device may have had no player when the page was opened.
  if (isOn()) keepSubscribed();
  connection.on("view", draw);
  draw();
  return root;
}
