// What surrounds a screen: the site's header and footer, or nothing at all for the table.

import { lettering } from "../board/lettering.js";
import { lookUp, t } from "../i18n/language.js";
import { languageButton } from "../i18n/language-switch.js";
import { COLOURS } from "../i18n/words.js";
import { fill, h, svg } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { flipTheme } from "../ui/theme.js";

/** @import { Child } from "../ui/dom.js" */

const LINKS = ["new", "games", "rules"];

const wordmark = () =>
  svg("svg", { viewBox: "-44 -14 88 34", "aria-hidden": true }, lettering("Sorry!", 20, COLOURS));

if (!CSS.supports("height", "1dvh")) {
  const measure = () => document.documentElement.style.setProperty("--vh", `${innerHeight / 100}px`);
  addEventListener("resize", measure);
  measure();
}

let lastTable = "";
addEventListener("hashchange", ({ oldURL }) => {
  const from = new URL(oldURL).hash;
  if (from.startsWith("#/table/")) lastTable = from;
  else if (!from.startsWith("#/rules")) lastTable = "";
});

/** A link to the table that the player has just stepped away from, if there is one. */
export function backToGame() {
  return lastTable ? h("a", { class: "button", href: lastTable }, icon("back"), t("back-to-game")) : null;
}

/**
 * Fills `root` with an ordinary page, and names the tab.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {Child[]} content
 */
export function framed(root, title, ...content) {
  // A page that was left while it loaded must not name the tab.
  if (root.isConnected) document.title = title ? `${title} · Sorry!` : "Sorry!";
  const links = LINKS.map((name) => {
    const href = `#/${name}`;
    const current = location.hash.startsWith(href) ? "page" : null;
    return h("a", { class: "button quiet", href, "aria-current": current }, lookUp(`nav-${name}`));
  });
  const main = h("main", { tabindex: -1 }, ...content);
  // Some pages rearrange the frame around them too.
  const layout = main.querySelector("[data-layout]")?.getAttribute("data-layout") ?? "";
  if (root.isConnected) document.documentElement.dataset.layout = layout;
  fill(
    root,
    h(
      "div",
      { class: "frame" },
      h(
        "header",
        { class: "site-header" },
        h("a", { class: "brand", href: "#/", "aria-label": t("site-home") }, wordmark()),
        h(
          "nav",
          { "aria-label": t("site-links") },
          links,
          languageButton(),
          iconButton("moon", t("flip-theme"), flipTheme),
        ),
      ),
      main,
      h("footer", { class: "site-footer" }, t("trademark")),
    ),
  );
  return main;
}

/**
 * Gives a screen the whole window, and returns the element for it to fill.
 * @param {HTMLElement} root
 */
export function fullScreen(root) {
  const screen = h("div", { class: "screen" });
  fill(root, h("main", { tabindex: -1 }, screen));
  return screen;
}

/**
 * A page's heading, with a line under it.
 * @param {Child} title
 * @param {Child} [lead]
 * @param {Child} [actions] buttons beside it
 */
export function pageHead(title, lead, actions) {
  const words = h("div", null, h("h1", null, title), lead ? h("p", null, lead) : null);
  return h("div", { class: "page-head" }, words, actions ? h("div", { class: "row" }, actions) : null);
}

/**
 * A page that says why there is nothing to show, and what to do next.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} reason
 * @param {Child} [action]
 */
export function deadEnd(root, title, reason, action) {
  const home = h("a", { class: action ? "button" : "button primary", href: "#/" }, t("back-to-start"));
  framed(
    root,
    title,
    h("div", { class: "narrow" }, pageHead(title, reason), h("div", { class: "row" }, action, home)),
  );
}
