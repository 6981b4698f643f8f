// Shows a <dialog> as a modal one. Safari before 15.4 has the element but none of its behaviour.

import { h } from "./dom.js";
import { last } from "./lists.js";

const FOCUSABLE = "a[href], button, input, select, textarea, [tabindex='0']";

/** @param {HTMLDialogElement} dialog */
export function showModal(dialog) {
  if (typeof dialog.showModal === "function") return dialog.showModal();
  const cameFrom = document.activeElement;
  const closed = new AbortController();
  // Taps pass through a deaf dialog, and land here.
  const dismiss = () => dialog.classList.contains("deaf") || dialog.close();
  const backdrop = h("div", { class: "backdrop", onclick: dismiss });
  const stops = () => /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(FOCUSABLE)]);
  const isOnTop = () => last([...document.querySelectorAll("dialog[open]")]) === dialog;

  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
  dialog.close = (value = "") => {
    if (!dialog.open) return;
    dialog.returnValue = value;
    dialog.removeAttribute("open");
    closed.abort();
    backdrop.remove();
    if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
    setTimeout(() => dialog.dispatchEvent(new Event("close")));
  };
  /** @param {Event} event */
  const keepInside = (event) => {
    if (!isOnTop()) return;
    if (event instanceof KeyboardEvent && event.key === "Escape") setTimeout(() => dialog.close());
    else if (!dialog.contains(document.activeElement)) stops()[0].focus();
  };
  for (const type of ["keydown", "focusin"])
    document.addEventListener(type, keepInside, { signal: closed.signal });

  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
    dialog.setAttribute(name, value);
  dialog.classList.add("by-hand");
  dialog.before(backdrop);
  (stops().find((stop) => stop.hasAttribute("autofocus")) ?? stops()[0]).focus();
}
