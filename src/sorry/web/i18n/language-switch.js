// Choosing a language. Each is named in itself, so that it can be found from any other.

import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { PlainError } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { hasVoice, voicePicker } from "../ui/speech.js";
import { chooseLanguage, LANGUAGES, language, t } from "./language.js";

export function showLanguages() {
  /** @param {string} tag */
  const choose = (tag) =>
    tag === language()
      ? dialog.close()
      : chooseLanguage(tag).catch(() => Promise.reject(new PlainError(t("error-unreachable"))));
  const byName = Object.entries(LANGUAGES).sort(([, a], [, b]) => a.localeCompare(b));
  const choices = byName.map(([tag, name]) =>
    button([name, tag === language() && icon("check")], () => choose(tag), {
      lang: tag,
      translate: "no",
      "aria-current": tag === language(),
    }),
  );
  const dialog = openDialog({
    title: t("language"),
    body: [
      h("div", { class: "language-list" }, choices),
      h("p", { class: "muted small" }, t("language-note")),
      hasVoice() && voicePicker(),
    ],
  });
}

export const languageButton = () =>
  iconButton("globe", t("language"), showLanguages, { class: "icon-button language-button" });
