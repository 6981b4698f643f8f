// A link made ready for another device: as a QR code, and as text to copy or send.

import { request } from "../../hosts/api.js";
import { getServer } from "../../hosts/cached.js";
import { host } from "../../hosts/host.js";
import { rich, t } from "../../i18n/language.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, loadStyle, refill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { getReach, onReachChange, reachControls } from "./network-access.js";

loadStyle(new URL("people.css", import.meta.url));

/**
 * Browsers withhold the clipboard from a page on plain HTTP, which is how a home network serves it. The old
 * command still works there; failing that, the link is left selected.
 * @param {HTMLInputElement} input
 */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.select();
    return document.execCommand("copy");
  }
}

/**
 * @param {string} link
 * @param {string} label
 */
function linkField(link, label) {
  const input = h("input", { type: "text", readonly: true, value: link, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const outcome = h("p", { class: "copy-outcome small", role: "status" });
  const copyIt = async () => {
    outcome.textContent = (await copy(input)) ? t("share-copied") : t("share-copy-by-hand");
  };
  // Closing the system's sheet without sending counts as a failure.
  const send = () => navigator.share({ title: "Sorry!", url: link }).catch(() => {});
  return h(
    "div",
    { class: "link-field" },
    input,
    button([icon("copy"), t("share-copy")], copyIt),
    "share" in navigator && button(icon("share"), send, { "aria-label": t("share-send") }),
    outcome,
  );
}

/** @param {string} advice the server's words, with commands between backticks */
function loopbackAdvice(advice) {
  const words = advice.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));
  return h(
    "div",
    { class: "advice" },
    h("strong", null, t("share-first-step")),
    h("p", null, words),
    h("p", { class: "small" }, t("share-until-then")),
  );
}

/**
 * @param {string} route such as "join/ABCDEF"
 * @param {string} label what the link is for
 * @param {string} [code] a short code to type instead
 */
export async function shareCard(route, label, code) {
  if (!host.can.shareTables)
    return h("div", { class: "share" }, linkField(new URL(`#/${route}`, location.href).href, label));
  const card = h("div", { class: "share stack" });
  const draw = async () => refill(card, await ways(route, label, code));
  await draw();
  onReachChange(card, draw);
  return card;
}

/** @param {string} route @param {string} label @param {string | undefined} code */
async function ways(route, label, code) {
  const [{ address, advice }, reach] = await Promise.all([getServer(), getReach()]);
  // The owner has a button for what the others are advised to type.
  if (reach && !address)
    return [
      reach.wifi && loopbackAdvice(advice ?? ""),
      reachControls(reach),
      linkField(new URL(`#/${route}`, location.href).href, label),
      h("p", { class: "muted small" }, t("share-until-then")),
    ];
  const site = address ?? new URL(".", location.href).href;
  const link = `${site}#/${route}`;
  const qr = address && (await request("POST qr", { body: { text: link } }));
  const typed =
    code &&
    h(
      "div",
      { class: "typed-code" },
      h(
        "p",
        null,
        rich(qr ? "share-scan-or-type" : "share-type", {
          site: h("strong", null, site.replace(/^http:\/\/|\/$/g, "")),
        }),
      ),
      h("p", { class: "short-code" }, code),
    );
  return [
    !address && loopbackAdvice(advice ?? ""),
    (qr || typed) &&
      h(
        "div",
        { class: "share-ways" },
        qr && h("img", { class: "qr", src: qr.image, alt: t("share-qr", { label }) }),
        typed,
      ),
    linkField(link, label),
    reach && reachControls(reach),
  ];
}

/**
 * @param {string} title
 * @param {string} explanation
 * @param {string} route
 * @param {string} [code]
 */
export async function shareDialog(title, explanation, route, code) {
  openDialog({ title, body: [h("p", null, explanation), await shareCard(route, t("share-link"), code)] });
}
