// Stands in for the pages that need a server, where there is none.

import { framed, pageHead } from "../app/frame.js";
import { host } from "../hosts/host.js";
import { t } from "../i18n/language.js";
import { h } from "../ui/dom.js";

/** @param {HTMLElement} root */
export function show(root) {
  const together = h("a", { class: "button primary", href: "#/new" }, t("several-one-screen"));
  const body = h("div", { class: "stack" }, host.panels.secondDevice(), h("div", { class: "row" }, together));
  framed(root, t("several-title"), h("div", { class: "narrow" }, pageHead(t("several-title")), body));
}
