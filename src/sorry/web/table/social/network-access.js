// For whoever started the server: letting in phones on the Wi-Fi, and somebody far away.

import { failedWith, request } from "../../hosts/api.js";
import { host } from "../../hosts/host.js";
import { lookUp, t } from "../../i18n/language.js";
import { sentences } from "../../i18n/words.js";
import { recall } from "../../storage/storage.js";
import { button, field, group, oneAtATime, segmented } from "../../ui/controls.js";
import { openDialog, reportError } from "../../ui/dialog.js";
import { fill, h, refill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { ReachInfo } from "../../hosts/wire.js" */

const PHONE_DUE_MS = 30000;
const LOOK_MS = 3000;

/** @type {Record<string, {name: string, site: string, command: (port: number) => string}>} */
const TUNNELS = {
  cloudflare: {
    name: "Cloudflare",
    site: "developers.cloudflare.com",
    command: (port) => `cloudflared tunnel --url http://127.0.0.1:${port}`,
  },
  tailscale: { name: "Tailscale", site: "tailscale.com", command: (port) => `tailscale funnel ${port}` },
};

/** @typedef {{wifi?: boolean, tunnel?: string}} Change */

/** @param {Change} [what] */
const ask = (what) => request("POST reach", { body: { key: recall("owner", ""), ...what } });

/** @param {Change} what */
async function change(what) {
  await ask(what);
  dispatchEvent(new Event("reachchange"));
}

/** For as long as the element is on the page. @param {Element} element @param {() => Promise<unknown>} redraw */
export function onReachChange(element, redraw) {
  const hear = () =>
    element.isConnected ? redraw().catch(reportError) : removeEventListener("reachchange", hear);
  addEventListener("reachchange", hear);
}

/** Null unless this browser has the server's key. */
export async function getReach() {
  if (!host.can.shareTables || !recall("owner", "")) return null;
  return ask().catch((error) => (failedWith(error, 403, 404) ? null : Promise.reject(error)));
}

/** @param {ReachInfo} reach */
function farAway({ port }) {
  const steps = h("div", { class: "stack" });
  /** @param {string} kind */
  const explain = (kind) => {
    const { site, command } = TUNNELS[kind];
    fill(
      steps,
      h("p", null, lookUp(`far-${kind}`, { site })),
      h("p", null, t("far-run")),
      h("code", { class: "command" }, command(port)),
    );
  };
  const printed = h("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off", required: true });
  const use = async () => {
    await change({ tunnel: printed.value.trim() || "?" });
    dialog.close();
  };
  const kinds = Object.entries(TUNNELS).map(([value, { name }]) => ({ value, label: name }));
  explain("cloudflare");
  const dialog = openDialog({
    title: t("far-away"),
    body: [
      h("p", null, t("far-how")),
      group(t("far-service"), segmented("tunnel", kinds, "cloudflare", explain)),
      steps,
      h("p", { class: "advice small" }, t("far-exposes")),
      h(
        "form",
        { class: "stack", onsubmit: oneAtATime(use) },
        field(t("far-paste"), printed),
        h("button", { class: "button primary" }, t("far-use")),
      ),
    ],
  });
}

/** What to check, for as long as no phone has come. */
function checklist() {
  const place = h("div", { role: "status" });
  const look = async () => {
    if (!place.isConnected) return;
    const reach = await ask().catch(() => null);
    if (reach && (reach.phone_seen || !reach.wifi)) return fill(place);
    const checks = ["same", "firewall", "vpn"].map((name) => h("li", null, lookUp(`no-phone-${name}`)));
    if (reach && !place.hasChildNodes())
      fill(
        place,
        h("div", { class: "advice small" }, h("strong", null, t("no-phone")), h("ul", null, checks)),
      );
    setTimeout(look, LOOK_MS);
  };
  setTimeout(look, PHONE_DUE_MS);
  return place;
}

/** @param {ReachInfo} reach */
export function reachControls(reach) {
  const { wifi, wifi_fixed: fixed, tunnel } = reach;
  /** @type {(key: string, label: import("../../ui/dom.js").Child, act: () => unknown, primary?: boolean) => HTMLElement} */
  const control = (key, label, act, primary) =>
    button(label, act, { class: primary ? "button primary" : "button", "data-key": key });
  return h(
    "div",
    { class: "reach stack" },
    wifi && !tunnel && !reach.phone_seen && checklist(),
    !fixed &&
      control(
        "wifi",
        wifi ? t("wifi-off") : [icon("phone"), t("wifi-on")],
        () => change({ wifi: !wifi }),
        !wifi && !tunnel,
      ),
    !wifi && h("p", { class: "muted small" }, t("wifi-note")),
    tunnel
      ? control("tunnel", t("far-stop"), () => change({ tunnel: "" }))
      : control("tunnel", [icon("globe"), t("far-away")], () => farAway(reach)),
  );
}

/** Another tab may have answered meanwhile, so this changes only what is still shut. @param {boolean} open */
async function reopen(open) {
  const { before } = await ask();
  await change({
    ...(before?.wifi && { wifi: open }),
    ...(before?.tunnel && { tunnel: open ? before.tunnel : "" }),
  });
}

/** The offer to open again what a restart has shut. Null if there is none, or the server cannot be asked. */
export async function reopening() {
  const before = (await getReach().catch(() => null))?.before;
  if (!before) return null;
  const address = before.tunnel && new URL(before.tunnel).host;
  return {
    title: t("reopen-title"),
    text: sentences(before.wifi && t("reopen-wifi"), address && t("reopen-tunnel", { address })),
    actions: [
      button(t("reopen-yes"), () => reopen(true), { class: "button primary" }),
      button(t("reopen-no"), () => reopen(false)),
    ],
  };
}

/** The controls by themselves, or nothing for anybody but the owner. */
export async function reachPanel() {
  const panel = h("div");
  const draw = async () => {
    const reach = await getReach();
    refill(panel, reach && reachControls(reach));
  };
  await draw();
  onReachChange(panel, draw);
  return panel.hasChildNodes() && panel;
}
