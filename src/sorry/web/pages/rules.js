// The rules in force: `#/rules/classic,teams`, and perhaps a chapter after another slash.

import { backToGame, framed, pageHead } from "../app/frame.js";
import { getRules } from "../hosts/cached.js";
import { t } from "../i18n/language.js";
import { rulesTitle } from "../i18n/words.js";
import { h, loadStyle } from "../ui/dom.js";
import { playingChapters } from "./rulebook/playing.js";
import { referenceChapters } from "./rulebook/reference.js";

loadStyle(new URL("rules.css", import.meta.url));

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function show(root, [rules, opening]) {
  const info = await getRules(rules || "classic");
  const chapters = [...playingChapters(info), ...referenceChapters(info)];

  /** @param {string} key */
  function turnTo(key) {
    const heading = document.getElementById(`chapter-${key}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  const contents = chapters.map(({ key, title }) => {
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      turnTo(key);
    };
    return h("a", { class: "button quiet", href: `#/rules/${info.rules}/${key}`, onclick }, title);
  });
  const sections = chapters.map(({ key, title, body }) =>
    h(
      "section",
      { class: "chapter panel stack" },
      h("h2", { id: `chapter-${key}`, tabindex: -1 }, title),
      body,
    ),
  );
  const editions = info.editions.map(({ name }) =>
    h(
      "a",
      { class: "button", href: `#/rules/${name}`, "aria-current": name === info.rules ? "true" : null },
      rulesTitle(name),
    ),
  );
  framed(
    root,
    t("rules-title"),
    pageHead(t("rules-title"), rulesTitle(info.rules), [
      backToGame(),
      h("nav", { class: "row edition-links", "aria-label": t("rules-editions") }, editions),
    ]),
    h(
      "div",
      { class: "rulebook", "data-layout": "rulebook" },
      h("nav", { class: "contents", "aria-label": t("rules-contents") }, contents),
      h("div", { class: "stack" }, sections),
    ),
  );
  if (opening) turnTo(opening);
}
