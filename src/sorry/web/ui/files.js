// Files that the player picks, and files for them to keep.

import { t } from "../i18n/language.js";
import { h } from "./dom.js";
import { PlainError } from "./errors.js";

/** @param {Blob} file @returns {Promise<string>} */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new PlainError(t("file-unreadable")));
    reader.readAsDataURL(new Blob([file]));
  });
}

/** Its name is the stem and the time. @param {string} stem @param {string} ending @param {Blob} content */
export function saveFile(stem, ending, content) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString();
  const href = URL.createObjectURL(content);
  h("a", {
    href,
    download: `${stem}-${local.slice(0, 16).replace("T", "-").replace(":", "")}.${ending}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
