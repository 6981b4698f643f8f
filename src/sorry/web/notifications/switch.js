// Turning this device's notifications on and off.

import { host } from "../hosts/host.js";
import { t } from "../i18n/language.js";
import { toggle } from "../ui/controls.js";
import { reportError } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { isOn, obstacle, turnOff, turnOn } from "./subscription.js";

export function notificationSwitch() {
  const root = h("div", { hidden: !host.can.shareTables });
  /** @param {boolean} on */
  const change = (on) => (on ? turnOn() : turnOff()).catch(reportError).then(draw);
  function draw() {
    const why = obstacle();
    const attributes = { disabled: Boolean(why), "data-key": "notifications" };
    refill(root, toggle(t("push-switch"), why ?? t("push-switch-note"), isOn(), change, attributes));
  }
  draw();
  return root;
}
