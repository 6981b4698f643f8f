// A player's own page, `#/player/ID`, and their link for another device, `#/player/ID/KEY`.

import { deadEnd, framed, pageHead } from "../app/frame.js";
import { passOn } from "../app/navigation.js";
import { symbolIcon } from "../board/symbols.js";
import { failedWith, request } from "../hosts/api.js";
import { host } from "../hosts/host.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { t } from "../i18n/language.js";
import { COLOURS, colourName } from "../i18n/words.js";
import { whoIsPlaying } from "../storage/device.js";
import { become } from "../storage/me.js";
import { button, dropdown, field, group, nameInput, oneAtATime, segmented } from "../ui/controls.js";
import { confirm, toast } from "../ui/dialog.js";
import { fill, h, loaded, loadStyle } from "../ui/dom.js";
import { messageOf, PlainError } from "../ui/errors.js";
import { facePicker } from "../ui/face-picker.js";
import { icon } from "../ui/icons.js";
import { playerFace, playerName } from "./row.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { PlayerForm, Profile } from "../hosts/wire.js" */

loadStyle(new URL("player.css", import.meta.url));

/** @param {string} title @param {Child[]} content */
const panel = (title, ...content) => h("section", { class: "panel stack" }, h("h2", null, title), ...content);

/** A face or a colour is kept as it is chosen. @param {Profile} player it is changed in place @param {() => void} onChange */
function looks(player, onChange) {
  const name = nameInput({ value: player.name, enterkeyhint: "done" });
  const [portrait, problem] = [h("span"), h("p", { class: "problem", role: "alert" })];
  const report = (/** @type {unknown} */ error) => fill(problem, messageOf(error));
  let saving = Promise.resolve();
  /** One after another, since each answer is the whole player. @param {object} changes */
  function save(changes) {
    const done = saving.then(async () => {
      const body = /** @type {PlayerForm} */ (changes);
      Object.assign(player, await request("PATCH players/{player}", { player: player.id, body }));
      if (player.id === whoIsPlaying()) become(player);
      if (body.colour) drawFace();
      fill(problem);
      toast(t("player-saved"));
      onChange();
    });
    saving = done.catch(() => {});
    return done;
  }
  const drawFace = () =>
    fill(
      portrait,
      facePicker({ colour: player.colour ?? "red", face: player.face }, (face) =>
        save({ face }).catch(report),
      ),
    );
  const colours = COLOURS.map((value) => ({ value, label: [symbolIcon(value), colourName(value)] }));
  drawFace();
  return h(
    "form",
    { class: "panel stack", onsubmit: oneAtATime(() => save({ name: name.value }), report) },
    h(
      "div",
      { class: "face-and-name renaming" },
      portrait,
      field(t("name"), name),
      h("button", { class: "button primary" }, t("save")),
    ),
    group(
      t("player-colour"),
      segmented("colour", colours, player.colour ?? "red", (colour) => save({ colour }).catch(report)),
    ),
    problem,
  );
}

/** @param {Profile} player @param {Profile[]} others */
function merging(player, others) {
  let other = others[0];
  const options = others.map((value) => ({ value, label: playerName(value, true) }));
  const chooser = dropdown(options, other, (chosen) => {
    other = chosen;
  });
  const merge = async () => {
    const names = { name: playerName(player.name ? player : other, true), other: playerName(other, true) };
    const title = t("player-merge-question", { ...names, name: playerName(player, true) });
    if (!(await confirm({ title, text: t("player-merge-warning", names), yes: t("player-merge-yes") })))
      return;
    const merged = await request("POST players/{player}/merge", {
      player: player.id,
      body: { other: other.id },
    });
    if ([player.id, other.id].includes(whoIsPlaying() ?? "")) become(merged);
    toast(t("player-merged"));
    passOn("#/");
  };
  return panel(
    t("player-merge"),
    h("p", { class: "muted" }, t("player-merge-note")),
    field(t("player-merge-who"), chooser),
    h("div", { class: "row" }, button([icon("people"), t("player-merge-yes")], merge)),
  );
}

/** @param {Profile} player */
function leaveDevice({ id }) {
  if (id === whoIsPlaying()) become(null);
  passOn("#/");
}

/** @param {Profile} player */
function removing(player) {
  const text = t(host.can.shareTables ? "player-remove-warning" : "player-remove-warning-here");
  const remove = async () => {
    const title = player.name ? t("player-remove-question", { name: player.name }) : t("player-remove");
    if (!(await confirm({ title, text, yes: t("player-remove-yes") }))) return;
    // What an earlier release left under their name would bring them back.
    await (await loaded(import("../coach/your-play.js"))).bringOldParts();
    // An earlier try may have done it, though its answer was lost.
    await request("DELETE players/{player}", { player: player.id }).catch(
      (error) => failedWith(error, 404) || Promise.reject(error),
    );
    toast(t("player-removed"));
    leaveDevice(player);
  };
  return panel(
    t("player-remove"),
    h("p", { class: "muted" }, text),
    h("div", { class: "row" }, button([icon("trash"), t("player-remove")], remove)),
  );
}

/** It asks first, since anybody can send a link. @param {HTMLElement} root @param {string[]} params @param {Profile[]} players */
async function offerLink(root, [id, key, table], players) {
  const ask = (look = false) => request("POST players/{player}/devices", { player: id, body: { key, look } });
  const goOn = (/** @type {Profile} */ player) => {
    become(player);
    if (root.isConnected) passOn(table ? `#/table/${table}` : "#/");
  };
  const known = players.find((player) => player.id === id);
  if (known) return goOn(known);
  let player;
  try {
    if (!host.can.shareTables) throw new PlainError(t("several-need-server"));
    player = await ask(true);
  } catch (error) {
    if (failedWith(error, 0)) throw error;
    return deadEnd(root, t("link-broken"), messageOf(error));
  }
  const title = player.name
    ? t("player-link-question", { name: player.name })
    : t("player-link-question-you");
  framed(
    root,
    title,
    h(
      "div",
      { class: "narrow player-offer" },
      playerFace(player, "pleased"),
      pageHead(title, t("player-link-warning")),
      h(
        "div",
        { class: "row" },
        button(t("player-link-yes"), () => ask().then(goOn), { class: "button primary big" }),
        h("a", { class: "button big", href: "#/" }, t("cancel")),
      ),
    ),
  );
}

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, params, signal) {
  const [[id, key], players] = [params, await listPlayers()];
  if (key) return offerLink(root, params, players);
  const player = id ? players.find((each) => each.id === id) : chosenAmong(players);
  if (!player) return deadEnd(root, t("not-opened"), t("no-such-player"));
  const others = players.filter((each) => each !== player);
  const elsewhere = host.can.shareTables && [
    await (await loaded(import("./devices.js"))).devicesPanel(player.id, () => leaveDevice(player), signal),
    h("div", { class: "panel" }, (await loaded(import("../notifications/switch.js"))).notificationSwitch()),
  ];
  const heading = h("bdi", null, playerName(player));
  framed(
    root,
    playerName(player),
    pageHead(heading, t("player-lead"), [
      h("a", { class: "button", href: `#/league/${player.id}` }, icon("trophy"), t("league")),
      h("a", { class: "button", href: `#/progress/${player.id}` }, icon("chart"), t("progress")),
    ]),
    h(
      "div",
      { class: "player-page" },
      h(
        "div",
        { class: "stack" },
        looks(player, () => fill(heading, playerName(player))),
        elsewhere,
      ),
      h("div", { class: "stack" }, others.length > 0 && merging(player, others), removing(player)),
    ),
  );
}
