// A double tap is one tap. Its second half must never act on whatever the first half brought up.
//
// After each tap an invisible shield lies on that spot for a moment. Controls that are meant to be tapped
// over and over, such as a replay's Next, have `data-repeats`.

import { h } from "./dom.js";

export const DOUBLE_TAP_MS = 450;
const RADIUS = 36;
// On the board, the next square must stay in reach.
const SHARE_OF_A_BOARD = 0.6 / 16;
const UNGUARDED = "[data-repeats], input, select, textarea, label, summary";

const shield = h("div", { class: "tap-shield", onmousedown: (/** @type {Event} */ e) => e.preventDefault() });
/** @type {Animation | undefined} */
let guarding;

/** A dialog lies above the shield, so it is deaf until the shield has gone. @param {HTMLElement} dialog */
export function guardDialog(dialog) {
  if (shield.isConnected) dialog.classList.add("deaf");
}

function lift() {
  shield.remove();
  for (const dialog of document.querySelectorAll(".deaf")) dialog.classList.remove("deaf");
}

/** @param {MouseEvent} event */
function guard({ target, detail, clientX, clientY }) {
  // A click without detail came from the keyboard or a screen reader.
  if (!detail || !(target instanceof Element) || target === shield) return;
  if (document.querySelector(".deaf")) return;
  guarding?.cancel();
  lift();
  if (target.closest(UNGUARDED)) return;
  const board = target.closest(".board-live");
  const radius = board ? board.getBoundingClientRect().width * SHARE_OF_A_BOARD : RADIUS;
  const size = `${2 * radius}px`;
  Object.assign(shield.style, {
    left: `${clientX - radius}px`,
    top: `${clientY - radius}px`,
    width: size,
    height: size,
  });
  document.body.append(shield);
  for (const dialog of document.querySelectorAll("dialog")) guardDialog(dialog);
  guarding = document.body.animate(null, DOUBLE_TAP_MS);
  guarding.onfinish = lift;
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", guard, { capture: true });
}
