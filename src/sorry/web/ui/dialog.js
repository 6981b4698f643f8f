// Dialogs and toasts. A modal <dialog> traps focus, closes on Escape and gives focus back.

import { t } from "../i18n/language.js";
import { h, uniqueId } from "./dom.js";
import { messageOf } from "./errors.js";
import { iconButton } from "./icons.js";
import { last } from "./lists.js";
import { guardDialog } from "./taps.js";

/** @import { Child } from "./dom.js" */

const FOCUSABLE = "a[href], button, input, select, textarea, [tabindex='0']";

/**
 * Opens a modal dialog, which leaves the page when it closes. Close it with `.close()`.
 * @param {{title: Child, body: Child, actions?: Child, className?: string, onClose?: () => void}} parts
 */
export function openDialog({ title, body, actions, className = "", onClose }) {
  const id = uniqueId();
  const dialog = h("dialog", { class: `dialog ${className}`, "aria-labelledby": id });
  const close = iconButton("close", t("close"), () => dialog.close());
  dialog.append(
    h("div", { class: "dialog-head" }, h("h2", { id }, title), close),
    // Focusable, so that a long body can be scrolled from the keyboard.
    h("div", { class: "dialog-body stack", tabindex: 0, role: "group", "aria-labelledby": id }, body),
    actions ? h("div", { class: "dialog-actions row" }, actions) : "",
  );
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    markCovered();
    onClose?.();
  });
  document.body.append(dialog);
  guardDialog(dialog);
  showModal(dialog);
  markCovered();
  return dialog;
}

/** Safari before 15.4 has the element but none of its behaviour. @param {HTMLDialogElement} dialog */
function showModal(dialog) {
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

/** One dialog opened from another takes its place. */
function markCovered() {
  const dialogs = [...document.querySelectorAll("dialog")];
  for (const dialog of dialogs) dialog.classList.toggle("covered", dialog !== last(dialogs));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: Child, text: Child, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no = t("cancel") }) {
  return new Promise((resolve) => {
    /** @type {HTMLDialogElement} */
    const dialog = openDialog({
      title,
      body: h("p", null, text),
      actions: [
        h("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, no),
        h("button", { class: "button danger", onclick: () => dialog.close("yes") }, yes),
      ],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/**
 * Says something briefly, on the screen and to screen readers.
 * @param {string} text
 * @param {AbortSignal} [withdrawal]
 */
export function toast(text, withdrawal) {
  const note = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  withdrawal?.addEventListener("abort", () => note.remove());
  setTimeout(() => note.remove(), 3000 + 60 * text.length);
}

/**
 * Tells the player why something did not happen: inside the open dialog, which would hide a toast.
 * @param {unknown} error
 */
export function reportError(error) {
  const body = last([...document.querySelectorAll("dialog[open] .dialog-body")]);
  if (!body) return toast(messageOf(error));
  const problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
  body.querySelector(":scope > .problem")?.remove();
  body.prepend(problem);
  problem.scrollIntoView({ block: "nearest" });
}
