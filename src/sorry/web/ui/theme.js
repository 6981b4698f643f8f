import { recall, remember } from "../storage/storage.js";

/** @typedef {"system" | "light" | "dark"} Theme */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {Theme} */
export function getTheme() {
  return recall("theme", /** @type {Theme} */ ("system"));
}

/** @param {Theme} theme */
export function setTheme(theme) {
  remember("theme", theme);
  applyTheme();
}

function isDark() {
  return getTheme() === "system" ? systemIsDark.matches : getTheme() === "dark";
}

/** Changes to the other theme, and goes back to following the system when that is the one it has. */
export function flipTheme() {
  const dark = !isDark();
  setTheme(dark === systemIsDark.matches ? "system" : dark ? "dark" : "light");
}

function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

systemIsDark.addEventListener("change", applyTheme);
addEventListener("storage", applyTheme);
applyTheme();
