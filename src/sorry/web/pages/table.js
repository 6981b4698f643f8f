// A table's address: its lobby until the game begins, then the table itself.

import { deadEnd, fullScreen } from "../app/frame.js";
import { countAtEnd } from "../coach/count-at-end.js";
import { getRules } from "../hosts/cached.js";
import { Connection } from "../hosts/connection.js";
import { findSeat, forgetTable, noteTitle } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { sitAsWhoIsPlaying } from "../storage/seats.js";
import { Notices } from "../table/social/notices.js";
import { closeDialogs } from "../ui/dialog.js";
import { h, loaded } from "../ui/dom.js";

/** The game goes on without it, if it cannot be fetched. @param {Connection} connection @param {HTMLElement} place */
async function offerNotifications(connection, place) {
  const module = await loaded(import("../notifications/offer.js")).catch(() => null);
  if (module) place.append(module.notificationOffer(connection));
}

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 * @param {AbortSignal} signal
 */
export async function show(root, [id = "", code], signal) {
  const tv = /^#\/?tv\//i.test(location.hash);
  if (!tv) await findSeat(id);
  if (signal.aborted) return;
  sitAsWhoIsPlaying(id);
  const connection = new Connection(id, { watching: tv });
  const stage = h("div", null, [...root.children]);
  const notices = new Notices(connection, signal);
  root.append(stage, notices.element);

  /** @type {(() => void) | undefined} */
  let cleanUp;
  let open = true;
  const leave = () => {
    open = false;
    cleanUp?.();
    cleanUp = undefined;
    connection.close();
  };
  signal.addEventListener("abort", leave);
  connection.on("gone", ({ code: why, message }) => {
    leave();
    closeDialogs();
    if (why === "damaged")
      return deadEnd(
        root,
        t("table-unreadable"),
        message,
        h("a", { class: "button", href: "#/games" }, t("your-games")),
      );
    if (why) forgetTable(id);
    deadEnd(root, t("table-gone"), why ? message : t("table-gone-note"));
  });
  connection.on("view", noteTitle);
  connection.on("view", countAtEnd);
  connection.on("restored", () => {
    leave();
    location.reload();
  });

  const [table] = await Promise.all([loaded(import("../table/table.js")), connection.ready]);
  const { box } = await getRules(connection.view.rules);
  notices.begin(box);
  if (connection.view.pace === "whenever" && !tv) offerNotifications(connection, notices.element);
  if (connection.view.status === "lobby") {
    const { waitInLobby } = await loaded(import("./lobby.js"));
    if (open) await waitInLobby(stage, connection, tv, code);
  }
  if (!open) return;
  scrollTo(0, 0);
  cleanUp = await table.show(fullScreen(stage), connection, { tv, box });
  if (!open) leave();
}
