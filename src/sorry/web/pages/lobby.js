// The wait before a game with guests: who has arrived, and how the rest get in.

import { framed, pageHead } from "../app/frame.js";
import { passOn } from "../app/navigation.js";
import { getBots } from "../hosts/cached.js";
import { deleteTable } from "../hosts/tables.js";
import { rich, t } from "../i18n/language.js";
import { rulesTitle, sentences } from "../i18n/words.js";
import { invitation, otherScreens } from "../table/social/links.js";
import { keepSeatsIn } from "../table/social/people.js";
import { termsOf } from "../table/terms.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirm, reportError } from "../ui/dialog.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Connection } from "../hosts/connection.js" */

loadStyle(new URL("lobby.css", import.meta.url));

/**
 * Shows the lobby, and resolves when the game begins.
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {boolean} tv
 * @param {string} [tvCode] a television only watches, so it knows the code from its address
 */
export async function waitInLobby(root, connection, tv, tvCode) {
  const { you, rules, pace } = connection.view;
  const code = tv ? tvCode : connection.view.code;
  const bots = await getBots();
  const seats = h("div", { class: "stack" });
  const invite = h("div");
  const invitePanel = h(
    "section",
    { class: "lobby-invite panel stack" },
    h("h2", null, t("lobby-invite")),
    invite,
  );
  const progress = h("p", { class: "lobby-progress", role: "status" });
  const start = button("", () => connection.send("POST tables/{id}/start", { body: { bot: bots.default } }));

  const stopSeats = await keepSeatsIn(seats, connection);
  const showInvitation = async () => code && fill(invite, await invitation(code));
  await showInvitation();
  // The server may have come back on the home network, with an address to share.
  const stopInviting = connection.on("online", (online) => online && showInvitation().catch(reportError));

  const rulesLink = h("a", { href: `#/rules/${rules}` }, rulesTitle(rules));
  framed(
    root,
    t("waiting-to-begin"),
    pageHead(you.host ? t("lobby-gather") : t("lobby-soon"), [
      ...rich("lobby-rules", { rules: rulesLink }),
      h("br"),
      termsOf(connection.view),
    ]),
    h(
      "div",
      { class: code ? `lobby${tv ? " on-tv" : ""}` : "narrow stack" },
      code && invitePanel,
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, t("lobby-seats")),
        seats,
        progress,
        you.host && start,
      ),
      !tv &&
        h(
          "div",
          { class: "lobby-extras stack" },
          otherScreens(connection),
          you.host &&
            button([icon("trash"), t("lobby-cancel")], () => cancel(connection), { class: "button quiet" }),
        ),
    ),
  );

  await new Promise((begin) => {
    const update = () => {
      const { status, seats } = connection.view;
      if (status !== "lobby") return begin(stop());
      const free = seats.filter((seat) => seat.kind === "open").length;
      const words = sentences(
        free ? t("lobby-waiting", { count: free }) : t("lobby-full"),
        pace === "whenever" && free ? t("lobby-starts-itself") : !you.host && t("lobby-host-starts"),
      );
      if (progress.textContent !== words) progress.textContent = words;
      invitePanel.classList.toggle("secondary", !tv && (!free || !you.host));
      start.textContent = free ? t("lobby-fill-and-start") : t("lobby-start");
      start.className = free ? "button" : "button primary big";
    };
    const stop = connection.on("view", update);
    update();
  });
  stopSeats();
  stopInviting();
  closeDialogs();
}

/** @param {Connection} connection */
async function cancel(connection) {
  const question = {
    title: t("lobby-cancel-question"),
    text: t("lobby-cancel-warning"),
    yes: t("lobby-cancel-yes"),
  };
  if (!(await confirm({ ...question, no: t("lobby-cancel-no") }))) return;
  await deleteTable(connection.id);
  passOn("#/");
}
