// A player's face, which they can press to choose another.

import { lookUp, t } from "../i18n/language.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { faceIcon, faceOf, PEOPLES_FACES } from "./faces.js";
import { icon } from "./icons.js";

/** @import { Colour } from "../hosts/types.js" */

/** @param {{colour: Colour, face?: string | null}} seat @param {(face: string) => void} onChoose @param {string} label */
export function facePicker({ colour, face }, onChoose, label = t("choose-face")) {
  let chosen = faceOf({ colour, face });
  const opener = h("button", { type: "button", class: "face-button changes", title: label, onclick: open });

  function draw() {
    opener.setAttribute("aria-label", `${t("label", { name: label })}${lookUp(`animal-${chosen}`)}`);
    fill(opener, faceIcon({ colour, face: chosen }), icon("plus"));
  }

  function open() {
    const choices = PEOPLES_FACES.map((each) => {
      const onclick = () => {
        chosen = each;
        draw();
        dialog.close();
        onChoose(each);
      };
      const about = { "aria-pressed": each === chosen, autofocus: each === chosen };
      return h(
        "button",
        { type: "button", class: "face-button", onclick, ...about },
        faceIcon({ colour, face: each }, each === chosen ? "pleased" : "calm"),
        lookUp(`animal-${each}`),
      );
    });
    const dialog = openDialog({ title: t("choose-face"), body: h("div", { class: "face-grid" }, choices) });
  }

  draw();
  return opener;
}
