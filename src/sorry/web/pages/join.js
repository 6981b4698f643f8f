// Taking an open seat, by a link or a short code.

import { framed, pageHead } from "../app/frame.js";
import { carry, passOn } from "../app/navigation.js";
import { pawnIcon } from "../board/pieces.js";
import { symbolIcon } from "../board/symbols.js";
import { failedWith, request } from "../hosts/api.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { ownTable } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { COLOURS, colourName, colourPhrase, nameOf, rulesTitle } from "../i18n/words.js";
import { playerLinkIn } from "../players/link-text.js";
import { asPerson, personField, upToDate } from "../players/person-field.js";
import { choosePlayer, deviceToken, playerIn, whoIsPlaying } from "../storage/device.js";
import { me } from "../storage/me.js";
import { keepSeats } from "../storage/seats.js";
import { termsOf } from "../table/terms.js";
import { field, group, nameInput, oneAtATime, segmented } from "../ui/controls.js";
import { toast } from "../ui/dialog.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { messageOf, PlainError } from "../ui/errors.js";
import { faceIcon } from "../ui/faces.js";
import { icon } from "../ui/icons.js";

/** @import { View } from "../hosts/types.js" */
/** @import { Person } from "../players/person-field.js" */
/** @import { Profile } from "../hosts/wire.js" */

loadStyle(new URL("join.css", import.meta.url));

/** @param {string} code */
const lookAt = (code) => request("GET invitations/{code}", { code });

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 * @param {AbortSignal} signal
 */
export async function show(root, [code = ""], signal) {
  if (!code) return askForCode(root, "", "");
  /** @type {View} */
  let view;
  try {
    view = await lookAt(code);
  } catch (error) {
    return askForCode(root, code, messageOf(error));
  }
  const [held, players] = await Promise.all([ownTable(view.id), listPlayers()]);
  if (signal.aborted) return;
  // Somebody else who has this device may want a seat of their own.
  const isAnothers = held && playerIn(held.token) && !((whoIsPlaying() ?? "") in held.players);
  if (!held || (isAnothers && view.seats.some(({ kind }) => kind === "open")))
    return offerSeats(root, code, view, players);
  toast(t("join-already"));
  passOn(`#/table/${view.id}`);
}

/**
 * @param {HTMLElement} root
 * @param {string} typed
 * @param {string} reason why that code did not work
 */
function askForCode(root, typed, reason) {
  const problem = h("p", { class: "problem", role: "alert" }, reason);
  const input = h("input", {
    type: "text",
    class: "code-input",
    value: typed,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  input.value = carry("code", () => input.value) ?? typed;
  const find = async () => {
    // People paste the whole link, too.
    const player = playerLinkIn(input.value);
    if (player) return location.assign(player);
    const code = input.value
      .replace(/.*join\//i, "")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toUpperCase();
    if (!code) throw new PlainError(t("join-code-note"));
    await lookAt(code);
    if (code === typed) location.reload();
    else location.assign(`#/join/${code}`);
  };
  const form = h(
    "form",
    { class: "panel stack", onsubmit: oneAtATime(find, (error) => fill(problem, messageOf(error))) },
    field(t("join-code"), input),
    problem,
    h("button", { class: "button primary big" }, t("join-find")),
    h("p", { class: "muted small" }, t("join-player-link")),
  );
  const head = pageHead(t("join-title"), t("join-code-note"));
  framed(root, t("join-title"), h("div", { class: "join narrow" }, pawnParade(COLOURS), head, form));
  input.focus();
}

/** @param {string[]} colours */
function pawnParade(colours) {
  return h(
    "div",
    { class: "pawn-parade" },
    colours.map((colour) => pawnIcon(colour)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {View} view
 * @param {Profile[]} players
 * @param {string} [reason] why the last try did not work
 * @param {Person} [before] who made it
 */
function offerSeats(root, code, view, players, reason = "", before = undefined) {
  const free = view.seats.filter(({ kind }) => kind === "open").map(({ colour }) => colour);
  const people = view.seats.filter(({ kind }) => kind === "here" || kind === "remote");
  const others = people.map(({ colour }) => nameOf(view, colour));
  if (view.seats.some(({ kind }) => kind === "bot")) others.push(t("join-the-computer"));
  const name = nameInput({ autocomplete: "nickname", enterkeyhint: "go" });
  const problem = h("p", { class: "problem", role: "alert" }, reason);
  /** @param {string} seat */
  const onlySeat = (seat) =>
    nameOf(view, seat) === colourName(seat)
      ? t("join-colour", { colour: colourPhrase(seat) })
      : t("join-saved-colour", { colour: colourPhrase(seat), name: nameOf(view, seat) });
  const chosen = chosenAmong(players);
  /** @type {Person} */
  const person =
    carry("person", () => person) ??
    before ??
    (chosen ? asPerson(chosen) : { name: me().name, face: me().face });

  // Left open unless the guest has a wish, so that two who join at the same moment both get a seat.
  let colour = free.slice(1).find((each) => each === me().colour);
  const who = personField({
    person,
    players,
    colour: () => colour ?? free[0] ?? "red",
    input: name,
    labelled: field(t("join-name"), name),
    onChange: () => {},
  });
  const colours = free.map((value) => ({
    value,
    label: [symbolIcon(value), h("bdi", null, nameOf(view, value))],
  }));
  const colourChoice = segmented("colour", colours, colour ?? free[0], (value) => {
    colour = value;
    who.draw();
  });

  async function join() {
    try {
      const body = { ...person, colour };
      const { token } = await request("POST invitations/{code}", { code, body, token: deviceToken() });
      keepSeats({ [view.id]: {} });
      choosePlayer(playerIn(token) ?? null);
      if (root.isConnected) passOn(`#/table/${view.id}`);
    } catch (error) {
      if (!failedWith(error, 404, 409)) throw error;
      const now = await Promise.all([lookAt(code), listPlayers()]);
      offerSeats(root, code, ...now, messageOf(error), upToDate(person, now[1]));
    }
  }

  const form = h(
    "form",
    { class: "panel stack", onsubmit: oneAtATime(join, (error) => fill(problem, messageOf(error))) },
    who.element,
    free.length > 1
      ? group(t("join-your-colour"), colourChoice)
      : h(
          "p",
          { class: "row" },
          free.map((only) => [symbolIcon(only), onlySeat(only)]),
        ),
    termsOf(view) && h("p", { class: "join-terms" }, termsOf(view)),
    problem,
    h("button", { class: "button primary big" }, t("join-take-seat")),
  );
  const full = h("p", { class: "panel" }, t("join-full-note"));
  const title = free.length > 0 ? t("join-invited") : t("join-full");
  framed(
    root,
    title,
    h(
      "div",
      { class: "join narrow" },
      h(
        "div",
        { class: "pawn-parade" },
        view.seats.map((seat) => (seat.kind === "open" ? pawnIcon(seat.colour) : faceIcon(seat, "pleased"))),
      ),
      pageHead(
        title,
        others.length > 0
          ? t("join-company", { rules: rulesTitle(view.rules), others })
          : rulesTitle(view.rules),
      ),
      free.length > 0 ? form : full,
      h(
        "div",
        { class: "row" },
        h("a", { class: "button quiet", href: `#/table/${view.id}` }, icon("eye"), t("join-watch")),
        h("a", { class: "button quiet", href: `#/tv/${view.id}/${code}` }, icon("tv"), t("join-television")),
      ),
    ),
  );
}
