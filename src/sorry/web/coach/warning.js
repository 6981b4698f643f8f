// "Are you sure?", before a big mistake.

import { lookUp, t } from "../i18n/language.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @typedef {"look" | "clue" | "answer" | "play"} Reply */

/** @type {[Reply, IconName][]} */
const REPLIES = [
  ["look", "eye"],
  ["clue", "bulb"],
  ["answer", "check"],
  ["play", "play"],
];

/** Closing it in any other way is another look. @param {AbortSignal} signal withdraws it @returns {Promise<Reply>} */
export function areYouSure(signal) {
  return new Promise((resolve) => {
    const buttons = REPLIES.map(([reply, picture], index) =>
      h(
        "button",
        { class: index ? "button" : "button primary", autofocus: !index, onclick: () => dialog.close(reply) },
        icon(picture),
        lookUp(`warning-${reply}`),
      ),
    );
    /** @type {HTMLDialogElement} */
    const dialog = openDialog({
      title: t("warning-question"),
      body: [
        h("p", null, t("warning-text")),
        h("div", { class: "stack", vars: { "--gap": "0.6rem" } }, buttons),
      ],
      onClose: () => resolve(/** @type {Reply} */ (dialog.returnValue) || "look"),
    });
    signal.addEventListener("abort", () => dialog.open && dialog.close());
  });
}
