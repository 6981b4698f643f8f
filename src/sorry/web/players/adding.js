// Adding a player to this device: somebody new, or by their link.

import { request } from "../hosts/api.js";
import { host } from "../hosts/host.js";
import { listPlayers, playerCalled } from "../hosts/players.js";
import { t } from "../i18n/language.js";
import { COLOURS } from "../i18n/words.js";
import { become } from "../storage/me.js";
import { field, nameInput, oneAtATime } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { PlainError } from "../ui/errors.js";
import { facePicker } from "../ui/face-picker.js";
import { playerLinkIn } from "./link-text.js";
import { spareFace } from "./row.js";

/** @import { PlayerForm } from "../hosts/wire.js" */

/** An app on an iPhone's home screen is never given a link, so it can be pasted. */
function linkForm() {
  const input = h("input", { type: "text", required: true, autocomplete: "off", autocapitalize: "off" });
  const open = () => {
    const route = playerLinkIn(input.value);
    if (!route) throw new PlainError(t("player-link-not-one"));
    location.assign(route);
  };
  return h(
    "details",
    { class: "player-elsewhere" },
    h("summary", null, t("player-elsewhere")),
    h(
      "form",
      { class: "stack", onsubmit: oneAtATime(open) },
      h("p", { class: "muted small" }, t("player-elsewhere-note")),
      field(t("player-link-paste"), input),
      h("button", { class: "button" }, t("player-link-open")),
    ),
  );
}

export async function addPlayer() {
  const players = await listPlayers();
  const colour = COLOURS.find((each) => players.every((player) => player.colour !== each)) ?? "red";
  const name = nameInput({ required: true, autofocus: true, enterkeyhint: "done" });
  let face = spareFace(players, colour);
  const add = async () => {
    if (!name.value.trim()) throw new PlainError(t("player-needs-name"));
    const body = /** @type {PlayerForm} */ ({ name: name.value, face, colour });
    become(playerCalled(players, name.value) ?? (await request("POST players", { body })));
    dialog.close();
    dispatchEvent(new Event("playerschange"));
  };
  const picker = facePicker({ colour, face }, (chosen) => {
    face = chosen;
  });
  const dialog = openDialog({
    title: t("player-add"),
    body: [
      h(
        "form",
        { class: "stack", onsubmit: oneAtATime(add) },
        h("div", { class: "face-and-name" }, picker, field(t("name"), name)),
        h("button", { class: "button primary" }, t("player-add-yes")),
      ),
      host.can.shareTables && linkForm(),
    ],
  });
}
