// Where the games are, how safe they are there, and a file that carries them all.

import { lookUp, t } from "../../i18n/language.js";
import { sentences } from "../../i18n/words.js";
import { addOldSeats } from "../../storage/seats.js";
import { button } from "../../ui/controls.js";
import { reportError } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { messageOf, PlainError } from "../../ui/errors.js";
import { base64, saveFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { request } from "../api.js";
import { countEntries, exportGames, failureOf, keptSeats } from "./database.js";
import { askToLast } from "./persistence.js";

// Some thousands of games.
const LARGEST_FILE = 200_000_000;

/** @param {unknown} error */
const storageFailed = (error) => Promise.reject(new PlainError(lookUp(`storage-${failureOf(error)}`)));

async function exportAll() {
  const { belongings } = await import("./belongings.js");
  const [games, others] = await Promise.all([exportGames(), belongings()]).catch(storageFailed);
  const text = JSON.stringify({ format: "sorry games", version: 3, ...games, ...others });
  saveFile("sorry-games", "json", new Blob([text], { type: "application/json" }));
}

/** @param {Blob} file */
async function importAll(file) {
  if (file.size > LARGEST_FILE) throw new PlainError(t("import-unreadable"));
  const asked = { body: { file: await base64(file) }, patience: Infinity };
  const { addBelongings } = await import("./belongings.js");
  const before = await countEntries().catch(storageFailed);
  const { added, known, damaged, ...others } = await request("POST import", asked);
  const [entries, seats] = await Promise.all([countEntries(), keptSeats()]).catch(storageFailed);
  addOldSeats(seats);
  const { anyNew: anyOther, followingLeft } = await addBelongings(others, seats);
  const anyNew = anyOther || entries > before;
  return sentences(
    (added > 0 || !anyNew) && t("import-added", { count: added }),
    known > 0 && t("import-known", { count: known }),
    damaged > 0 && t("import-damaged", { count: damaged }),
    anyNew && t("import-belongings"),
    followingLeft && t("import-following-left"),
  );
}

/** @param {() => unknown} onImport */
export function backup(onImport) {
  const safety = h("p", null, t("kept-until-cleared"));
  const outcome = h("p", { role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  const showSafety = (lasting = false) => lasting && fill(safety, t("kept-for-good"));
  /** @param {Blob} file */
  const read = async (file) => {
    fill(outcome, t("import-reading"));
    fill(outcome, await importAll(file).catch((error) => h("span", { class: "problem" }, messageOf(error))));
    askToLast().then(showSafety);
    await onImport();
  };
  // A file that is chosen while another is being read waits for its turn.
  let reading = Promise.resolve();
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) reading = reading.then(() => read(file)).catch(reportError);
  });
  navigator.storage?.persisted?.().then(showSafety);
  return h(
    "section",
    { class: "safekeeping panel stack" },
    h("h2", null, t("kept-title")),
    safety,
    h(
      "div",
      { class: "row" },
      button([icon("download"), t("export")], exportAll),
      button([icon("upload"), t("import")], () => picker.click()),
    ),
    picker,
    outcome,
  );
}
