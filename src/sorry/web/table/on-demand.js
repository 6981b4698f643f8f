// What few games need is fetched when it is asked for, which keeps the first load small.

import { reportError } from "../lib/dialog.js";
import { loaded } from "../lib/dom.js";

/** @param {import("../lib/types.js").View} view */
export const showFairness = (view) =>
  loaded(import("./fairness.js")).then((fairness) => fairness.showFairness(view), reportError);

/** @param {string} id @param {number} [game] */
export const downloadRecord = (id, game) =>
  loaded(import("../lib/records.js")).then((records) => records.downloadRecord(id, game), reportError);
