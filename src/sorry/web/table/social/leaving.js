// A guest's way to leave a table.

import { leaveTable } from "../../hosts/tables.js";
import { t } from "../../i18n/language.js";
import { confirm } from "../../ui/dialog.js";

/** Asks first, and says whether they left. @param {import("../../hosts/types.js").TableFacts} table */
export async function leave(table) {
  const text = t("leave-warning");
  const sure = await confirm({ title: t("leave-question"), text, yes: t("leave-yes"), no: t("leave-no") });
  if (sure) await leaveTable(table);
  return sure;
}
