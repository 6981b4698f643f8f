// What few games need is fetched when it is asked for, which keeps the first load small.

import { reportError } from "../ui/dialog.js";
import { loaded } from "../ui/dom.js";

/** @param {import("../hosts/types.js").View} view */
export const showFairness = (view) =>
  loaded(import("./fairness.js")).then((fairness) => fairness.showFairness(view), reportError);

/** @param {string} id @param {number} [game] */
export const downloadRecord = (id, game) =>
  loaded(import("../hosts/records.js")).then((records) => records.downloadRecord(id, game), reportError);

/** @param {import("../hosts/connection.js").Connection} connection */
export const showPeople = (connection) =>
  loaded(import("./social/people.js"))
    .then((people) => people.showPeople(connection))
    .catch(reportError);

export const earlyEnd = () => loaded(import("./social/early-end.js"));
