// Who sits where, with what this player may do about each seat. The lobby and the table share it.

import { pawnIcon } from "../../board/pieces.js";
import { host as tablesHost } from "../../hosts/host.js";
import { ownTable } from "../../hosts/tables.js";
import { t } from "../../i18n/language.js";
import { botLabel, colourName, colourPhrase, nameOf } from "../../i18n/words.js";
import { choosePlayer } from "../../storage/device.js";
import { button, dropdown, field, nameInput, oneAtATime } from "../../ui/controls.js";
import { confirm, openDialog, reportError } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { PlainError } from "../../ui/errors.js";
import { facePicker } from "../../ui/face-picker.js";
import { faceIcon } from "../../ui/faces.js";
import { icon } from "../../ui/icons.js";
import { reissue } from "./links.js";
import { isMember } from "./presence.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { View } from "../../hosts/types.js" */
/** @import { Bots, Seat } from "../../hosts/wire.js" */

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {Bots} bots
 */
function describe(view, seat, bots) {
  if (seat.kind === "open") return seat.name ? t("seat-saved-for", { name: seat.name }) : t("seat-waiting");
  if (seat.kind === "bot") {
    const bot = bots.bots.find(({ name }) => name === seat.bot);
    return bot ? t("character-level", { level: botLabel(bot), about: bot.blurb }) : botLabel();
  }
  if (view.you.colours.includes(seat.colour))
    return view.you.colours.length > 1 ? t("seat-at-this-screen") : t("you");
  return seat.kind === "here" ? t("seat-at-hosts-screen") : t("seat-on-own-device");
}

/**
 * @param {Connection} connection
 * @param {Bots} bots
 */
export function seatList(connection, bots) {
  const { view } = connection;
  const rows = view.seats.map((seat) => {
    const { colour } = seat;
    const name =
      seat.kind === "open" ? t("seat-free", { colour: colourPhrase(colour) }) : nameOf(view, colour);
    const mine = view.you.colours.includes(colour);
    const change = button(icon("settings"), () => changeSeat(connection, seat, bots), {
      class: "icon-button",
      "aria-label": t("seat-change-colour", { colour: colourPhrase(colour) }),
      title: t("seat-change"),
      "data-key": `change-${colour}`,
    });
    const toBot = () =>
      connection
        .send("PUT tables/{id}/seats/{colour}", { colour, body: { player: bots.default, since: seat.since } })
        .then(() => focusSeat(colour));
    return h(
      "li",
      { class: `seat-row ${seat.kind}`, "data-colour": colour },
      seat.kind === "open" ? pawnIcon(colour) : faceIcon(seat),
      h(
        "p",
        { class: "two-lines" },
        h(
          "strong",
          null,
          h("span", { class: "visually-hidden" }, t("label", { name: colourName(colour) })),
          h("bdi", null, name),
        ),
        h("span", { class: "small" }, describe(view, seat, bots)),
      ),
      (seat.lent || seat.away) && h("span", { class: "chip" }, seat.lent ? t("seat-lent") : t("seat-away")),
      seat.kind === "open" &&
        view.you.host &&
        button(icon("bot"), toBot, {
          "aria-label": t("seat-to-computer-colour", { colour: colourPhrase(colour) }),
          title: t("seat-to-computer"),
          class: "icon-button",
          "data-key": `bot-${colour}`,
        }),
      (view.you.host || mine || mayLend(view, seat)) && change,
    );
  });
  return h("ul", { class: "seat-list plain-list stack" }, rows);
}

/** A new name may be another of this device's players, who is then the one playing. @param {string} id @param {string} colour */
async function followSeat(id, colour) {
  const seated = Object.entries((await ownTable(id))?.players ?? {}).filter(([, own]) => own === colour);
  if (seated.length === 1) choosePlayer(seated[0][0]);
}

/** A changed seat is drawn anew, without the button that had the focus. @param {string} colour */
function focusSeat(colour) {
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="change-${colour}"]`))?.focus();
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
function mayLend(view, seat) {
  const absent = seat.away || seat.kind === "open" || view.you.colours.includes(seat.colour);
  return view.status === "playing" && isMember(view) && absent && !seat.lent;
}

/**
 * @param {Connection} connection
 * @param {Seat} seat
 * @param {Bots} bots
 */
function changeSeat(connection, seat, bots) {
  const { view } = connection;
  const { colour, since } = seat;
  const { host, colours } = view.you;
  const mine = colours.includes(colour);
  const person = seat.kind === "here" || seat.kind === "remote";

  /** @type {string} */
  const current = seat.kind === "bot" ? (seat.bot ?? "") : seat.kind;
  let player = current;
  const players = [
    ...(seat.kind === "remote"
      ? [{ value: "remote", label: t("seat-player-remote", { name: nameOf(view, colour) }) }]
      : []),
    { value: "here", label: t("seat-player-here") },
    ...(tablesHost.can.shareTables ? [{ value: "open", label: t("seat-player-guest") }] : []),
    ...bots.bots.map((bot) => ({ value: bot.name, label: botLabel(bot) })),
  ];
  const whoPlays = dropdown(players, player, (value) => {
    player = value;
  });
  const name = nameInput({ value: seat.name });
  /** @type {string | undefined} */
  let face;
  const picker =
    person &&
    facePicker(seat, (chosen) => {
      face = chosen;
    });

  async function save() {
    const renamed = name.value !== name.defaultValue;
    if (player !== current) {
      const question = {
        title: t("seat-take-question"),
        text: t("seat-take-warning", { name: seat.name }),
        yes: t("seat-take-yes"),
      };
      if (seat.kind === "remote" && !(await confirm(question))) return;
      // A person's name stays with a person. A computer's goes with its level.
      const named = seat.kind !== "bot" && seat.name !== colourName(colour);
      const keepsName = renamed || (named && (player === "here" || player === "open"));
      await connection.send("PUT tables/{id}/seats/{colour}", {
        colour,
        body: { player, name: keepsName ? name.value : "", since },
      });
    } else if (renamed || face) {
      await connection.send("PATCH tables/{id}/seats/{colour}", {
        colour,
        body: { name: name.value, face, since },
      });
      if (renamed && mine && colours.length === 1) await followSeat(view.id, colour);
    }
  }

  let acting = false;
  /** @type {(action: () => Promise<unknown>) => () => Promise<void>} */
  const thenClose = (action) => async () => {
    acting = true;
    try {
      await action();
      dialog.close();
    } finally {
      acting = false;
    }
  };
  const lend = thenClose(() => connection.send("POST tables/{id}/seats/{colour}/loan", { colour }));
  const reclaim = thenClose(() => connection.send("DELETE tables/{id}/seats/{colour}/loan", { colour }));
  const newLink = thenClose(() => reissue(connection, seat));
  const actions = [
    mayLend(view, seat) && button([icon("bot"), t("seat-lend")], lend),
    mine && seat.lent && button([icon("person"), t("seat-reclaim")], reclaim),
    host &&
      seat.kind === "here" &&
      tablesHost.can.shareTables &&
      button([icon("phone"), t("seat-hand-over")], newLink),
    host && seat.kind === "remote" && button([icon("link"), t("seat-reissue")], newLink),
  ].filter((action) => action !== false);

  // Somebody else may change the seat meanwhile, and what this dialog offers would then be about another player.
  const stop = connection.on("view", (now) => {
    const fresh = now.seats.find((each) => each.colour === colour);
    if (!fresh || fresh.since === since || acting || !dialog.open) return;
    dialog.close();
    changeSeat(connection, fresh, bots);
    reportError(
      new PlainError(
        fresh.kind === "open" ? t("seat-now-free") : t("seat-now-taken", { name: nameOf(now, colour) }),
      ),
    );
  });
  const dialog = openDialog({
    title: t("seat-title", { colour: colourPhrase(colour) }),
    onClose: () => {
      stop();
      focusSeat(colour);
    },
    body: [
      (host || (mine && person)) &&
        h(
          "form",
          { class: "stack", onsubmit: oneAtATime(thenClose(save)) },
          host && field(t("seat-who-plays"), whoPlays),
          h("div", { class: picker && "face-and-name" }, picker, field(t("name"), name)),
          h("button", { class: "button primary" }, t("save")),
        ),
      actions.length > 0 && h("div", { class: "link-menu" }, actions),
    ],
  });
}
