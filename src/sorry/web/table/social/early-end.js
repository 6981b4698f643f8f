// Ending a game early: giving up, and asking to stop here.

import { request } from "../../hosts/api.js";
import { t } from "../../i18n/language.js";
import { called, sentences } from "../../i18n/words.js";
import { tokenFor } from "../../storage/seats.js";
import { button } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { faceIcon } from "../../ui/faces.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { Colour, View } from "../../hosts/types.js" */

/** Those who still have a pawn to bring Home. @param {View} view */
const racing = ({ seats, board }) =>
  seats.filter(({ colour }) => board.pawns[colour]?.some((place) => place !== "home"));

/** @param {Connection} connection @param {Colour} colour */
async function confirmGivingUp(connection, colour) {
  const { view } = connection;
  const others = racing(view).filter((seat) => seat.colour !== colour);
  const people = others.some(({ kind }) => kind === "here" || kind === "remote");
  const then = view.options.teams || others.length < 2 ? "loses" : people ? "others" : "stops";
  const yes = view.you.colours.length > 1 ? t("give-up-named", { name: called(view, colour) }) : t("give-up");
  const question = { title: t("give-up-question"), text: t("give-up-note", { then }), no: t("keep-playing") };
  if (await confirm({ ...question, yes }))
    await connection.send("POST tables/{id}/give-up", { body: { game: view.game, colour } });
}

/** On a shared screen it first asks who. @param {Connection} connection */
export function giveUp(connection) {
  const { view } = connection;
  const seats = view.seats.filter(({ colour }) => view.you.can_give_up.includes(colour));
  if (seats.length === 1) return confirmGivingUp(connection, seats[0].colour);
  const choices = seats.map((seat) => {
    const choose = () => {
      dialog.close();
      return confirmGivingUp(connection, seat.colour);
    };
    return button([faceIcon(seat), h("bdi", null, called(view, seat.colour))], choose, {
      class: "face-button",
    });
  });
  const dialog = openDialog({ title: t("give-up-who"), body: h("div", { class: "face-grid" }, choices) });
}

/** @param {View} view */
function confirmStopping(view) {
  const people = racing(view).filter(({ kind, lent }) => (kind === "here" || kind === "remote") && !lent);
  const text = sentences(t("stop-note"), people.length > 1 && t("stop-needs-all"));
  return confirm({ title: t("stop-question"), text, yes: t("stop-here"), no: t("keep-playing") });
}

/** @param {Connection} connection */
export async function stopHere(connection) {
  const { game } = connection.view;
  // The others may have played on while the question was open, or even have begun the next game.
  if ((await confirmStopping(connection.view)) && connection.view.game === game)
    await connection.send("POST tables/{id}/stop", { body: { version: connection.view.version } });
}

/** From the list of games. The table then shows the ending, or who has yet to agree. @param {string} id */
export async function stopFromList(id) {
  const table = { id, token: tokenFor(id) };
  const view = await request("GET tables/{id}", table);
  if (view.status === "playing") {
    if (!(await confirmStopping(view))) return;
    await request("POST tables/{id}/stop", { ...table, body: { version: view.version } });
  }
  location.assign(`#/table/${id}`);
}
