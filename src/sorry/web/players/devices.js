// A player's devices, and the link that adds one.

import { request } from "../hosts/api.js";
import { listPlayers } from "../hosts/players.js";
import { regionalLanguage, t } from "../i18n/language.js";
import { shareDialog } from "../table/social/sharing.js";
import { button } from "../ui/controls.js";
import { confirm, toast } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { DeviceInfo } from "../hosts/wire.js" */

const FRESH_MS = 3000;

/** @param {string} player @param {string} [table] where the other device goes next */
export async function showLink(player, table) {
  const [{ key }, players] = await Promise.all([
    request("POST players/{player}/links", { player }),
    listPlayers(),
  ]);
  const name = players.find(({ id }) => id === player)?.name;
  const note = name ? t("player-link-note", { name }) : t("player-link-note-you");
  await shareDialog(t("share-move-title"), note, ["player", player, key, table].filter(Boolean).join("/"));
}

/** @param {number} seconds since 1970 */
const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(regionalLanguage(), { dateStyle: "medium" });

/** @param {string} player @param {() => void} onLeft hears that they are no longer on this device @param {AbortSignal} signal */
export async function devicesPanel(player, onLeft, signal) {
  const list = h("ul", { class: "device-list plain-list stack" });
  let drawn = "";

  /** @param {DeviceInfo} device @param {string} label */
  async function remove(device, label) {
    const text = t(device.this ? "device-remove-this" : "device-remove-other");
    if (
      !(await confirm({ title: t("device-remove-question", { label }), text, yes: t("player-remove-yes") }))
    )
      return;
    await request("DELETE players/{player}/devices/{which}", { player, which: device.id });
    toast(t("device-removed"));
    if (device.this) return onLeft();
    await draw();
    add.focus();
  }

  async function draw() {
    const { devices } = await request("GET players/{player}/devices", { player });
    if (JSON.stringify(devices) === drawn) return;
    drawn = JSON.stringify(devices);
    const rows = devices.map((device) => {
      const label = device.label || t("device-unknown");
      const dates = { added: day(device.added), seen: day(device.seen) };
      const about = {
        class: "icon-button",
        "aria-label": t("device-remove", { label }),
        "data-key": device.id,
      };
      return h(
        "li",
        null,
        icon("phone"),
        h(
          "p",
          { class: "two-lines" },
          h("strong", null, label),
          h("span", { class: "muted small" }, device.this ? t("device-this") : t("device-dates", dates)),
        ),
        devices.length > 1 && button(icon("trash"), () => remove(device, label), about),
      );
    });
    refill(list, rows);
  }

  // Once a link has been made, the device that uses it appears by itself.
  let watching = 0;
  signal.addEventListener("abort", () => clearInterval(watching));
  const add = button([icon("link"), t("device-add")], async () => {
    await showLink(player);
    if (!signal.aborted) watching ||= setInterval(() => document.hidden || draw().catch(() => {}), FRESH_MS);
  });
  await draw();
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("devices")),
    list,
    h("div", { class: "row" }, add),
  );
}
