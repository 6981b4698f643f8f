// Every game of this device's players, and a way to open a record from elsewhere.

import { framed, pageHead } from "../app/frame.js";
import { getServer } from "../hosts/cached.js";
import { host } from "../hosts/host.js";
import { downloadRecord, openRecord } from "../hosts/records.js";
import { deleteTable } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { isOpen } from "../players/turns.js";
import { earlyEnd } from "../table/on-demand.js";
import { leave } from "../table/social/leaving.js";
import { button, field, oneAtATime } from "../ui/controls.js";
import { confirm, openDialog, reportError, toast } from "../ui/dialog.js";
import { fill, h, loaded } from "../ui/dom.js";
import { PlainError } from "../ui/errors.js";
import { icon, iconButton, iconLink } from "../ui/icons.js";
import { gameCards, newsOfTables } from "./game-cards.js";

/** @import { OwnTable } from "../hosts/wire.js" */

function askForRecord() {
  const text = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off" });
  const picker = h("input", { type: "file", hidden: true });
  const openFile = () => {
    const file = picker.files?.[0];
    // Emptied afterwards, so that the same file can be chosen again once it is mended.
    return file && openRecord(file).finally(() => Object.assign(picker, { value: "" }));
  };
  const openText = () =>
    text.value.trim() ? openRecord(text.value) : reportError(new PlainError(t("record-paste-first")));
  picker.addEventListener("change", oneAtATime(openFile));
  openDialog({
    title: t("record-open"),
    body: [
      h("p", null, t("record-open-note")),
      button([icon("upload"), t("record-choose-file")], () => picker.click()),
      picker,
      h(
        "form",
        { class: "stack", onsubmit: oneAtATime(openText) },
        field(t("record-paste"), text),
        h("button", { class: "button primary" }, t("record-step-through")),
      ),
    ],
  });
}

/** Its games can be reviewed only while we have the table. @param {OwnTable} table */
async function countFirst(table) {
  if (table.finishes.length === 0) return;
  const { countGames } = await loaded(import("../coach/counting.js"));
  await countGames([table], () => toast(t("progress-counting")));
}

/**
 * The host deletes a table for everybody. A guest only gives up the seat.
 * @param {OwnTable} table
 */
async function remove(table) {
  if (!table.you.host) return countFirst(table).then(() => leave(table));
  const text = t("game-delete-warning", { games: table.game });
  const sure = await confirm({ title: t("game-delete-question"), text, yes: t("delete") });
  if (sure) await countFirst(table).then(() => deleteTable(table.id, table.token));
  return sure;
}

/** @param {HTMLElement} root */
export async function show(root) {
  const lists = h("div", { class: "stack", vars: { "--gap": "1.75rem" } });
  const { keep_days: days } = await getServer();
  const { news, list } = newsOfTables();
  let { tables } = await list();

  /** @param {OwnTable} table */
  function tools(table) {
    const discard = async () => {
      if (!(await remove(table))) return;
      ({ tables } = await list());
      draw();
      main.focus({ preventScroll: true });
      toast(table.you.host ? t("game-deleted") : t("game-left"));
    };
    const begun = table.status !== "lobby";
    return [
      table.status === "over" && iconLink("chart", t("review"), `#/review/${table.id}`),
      begun && iconLink("history", t("go-through"), `#/replay/${table.id}`),
      begun && iconButton("download", t("download-the-record"), () => downloadRecord(table.id)),
      table.status === "playing" &&
        iconButton(
          "stop",
          t("stop-here"),
          oneAtATime(async () => (await earlyEnd()).stopFromList(table.id)),
        ),
      iconButton("trash", table.you.host ? t("delete") : t("leave-table"), oneAtATime(discard)),
    ];
  }

  function draw() {
    /** @type {(title: string, over: boolean) => HTMLElement | false} */
    const section = (title, over) => {
      const some = tables.filter((table) => isOpen(table) !== over);
      return (
        some.length > 0 && h("section", { class: "stack" }, h("h2", null, title), gameCards(some, tools))
      );
    };
    const nothing = h(
      "div",
      { class: "panel empty-list" },
      h("h2", null, t("games-none")),
      h("p", { class: "muted" }, t("games-none-note")),
      h("a", { class: "button primary big", href: "#/new" }, t("set-up")),
    );
    fill(
      lists,
      section(t("games-in-progress"), false),
      section(t("games-finished"), true),
      tables.length === 0 && nothing,
    );
  }

  const kept = days === null ? t("games-kept-always") : t("games-kept", { days });
  draw();
  const main = framed(
    root,
    t("your-games"),
    pageHead(t("your-games"), kept, [
      h("a", { class: "button", href: "#/progress" }, icon("chart"), t("progress")),
      button([icon("upload"), t("record-open")], askForRecord),
    ]),
    news,
    lists,
    host.panels.backup(async () => {
      ({ tables } = await list());
      draw();
    }),
  );
}
