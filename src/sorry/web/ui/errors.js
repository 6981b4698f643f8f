// What a player is told when something fails. Only words that were written for players ever reach one.

import { t } from "../i18n/language.js";

/** An error whose message is fit to show. */
export class PlainError extends Error {}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof PlainError) return error.message;
  console.warn(error);
  return t("error-unexpected");
}
