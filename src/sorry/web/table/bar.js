// The table's tool bar, and the menu of settings behind it.

import { LANGUAGES, language, lookUp, rich, t } from "../i18n/language.js";
import { languageButton, showLanguages } from "../i18n/language-switch.js";
import { rulesTitle } from "../i18n/words.js";
import { changeSettings, settings, TEMPOS } from "../storage/settings.js";
import { button, group, segmented, toggle } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon, iconButton, iconLink } from "../ui/icons.js";
import { hush, readAloudSwitch, voicePicker } from "../ui/speech.js";
import { getTheme, setTheme } from "../ui/theme.js";
import { boardSwitches } from "./board-settings.js";
import { showKeys } from "./keys.js";
import { downloadRecord, earlyEnd, showFairness, showPeople } from "./on-demand.js";
import { readPosition } from "./readouts.js";
import { isMember, playsAlone } from "./social/presence.js";
import { reactionButton } from "./social/reactions.js";
import { chooseTakeBack, takeBackButton } from "./social/takeback.js";
import { play, wakeSound } from "./sounds.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Theme } from "../ui/theme.js" */
/** @import { TableScreen } from "./table.js" */

/** @template {string} T @param {"pace" | "theme"} name @param {T[]} values @param {T} chosen @param {(value: T) => void} onChoose */
function oneOf(name, values, chosen, onChoose) {
  const options = values.map((value) => ({ value, label: lookUp(`setting-${name}-${value}`) }));
  return group(lookUp(`setting-${name}`), segmented(name, options, chosen, onChoose));
}

/** @param {TableScreen} table */
function settingsForm(table) {
  const now = settings();
  const paces = /** @type {Settings["pace"][]} */ (Object.keys(TEMPOS));
  /** @param {"autoDraw" | "autoForced" | "chatter" | "letterKeys" | "warnMe"} name */
  const store = (name) => (/** @type {boolean} */ on) => changeSettings({ [name]: on });
  return h(
    "div",
    { class: "stack", vars: { "--gap": "0.7rem" } },
    oneOf("pace", paces, now.pace, (pace) => changeSettings({ pace })),
    readAloudSwitch(table.narrator.byDefault, () => table.bar.showSound()),
    voicePicker(),
    toggle(t("chatter"), t("chatter-note"), now.chatter, store("chatter")),
    table.view.coach &&
      playsAlone(table.view) &&
      toggle(t("warn-me"), t("warn-me-note"), now.warnMe, store("warnMe")),
    toggle(t("auto-draw"), t("auto-draw-note"), now.autoDraw, store("autoDraw")),
    toggle(t("auto-forced"), t("auto-forced-note"), now.autoForced, store("autoForced")),
    toggle(t("explain-cards"), t("explain-cards-note"), now.explain, (explain) =>
      changeSettings({ explain, explained: [] }),
    ),
    boardSwitches(table),
    toggle(t("letter-keys"), t("letter-keys-note"), now.letterKeys, store("letterKeys")),
    h("p", { class: "muted small" }, t("silent-switch")),
    oneOf("theme", /** @type {Theme[]} */ (["system", "light", "dark"]), getTheme(), setTheme),
  );
}

/** @param {TableScreen["connection"]} connection */
async function dealAgain(connection) {
  const text = t("deal-again-warning", { place: connection.view.place });
  if (await confirm({ title: t("deal-again-question"), text, yes: t("rematch") }))
    await connection.nextGame("rematch");
}

/** @param {TableScreen} table */
function showMenu(table) {
  const { connection, view } = table;
  /** @param {IconName} picture @param {string} words @param {string} href */
  const link = (picture, words, href) => h("a", { class: "button", href }, icon(picture), words);
  /** @param {IconName} picture @param {string} words @param {() => unknown} act */
  const item = (picture, words, act) =>
    button([icon(picture), words], () => {
      dialog.close();
      return act();
    });
  const languages = button(
    [
      icon("globe"),
      h("span", null, rich("language-now", { name: h("span", { translate: "no" }, LANGUAGES[language()]) })),
    ],
    showLanguages,
  );
  const items = h(
    "div",
    { class: "table-menu" },
    languages,
    link("book", t("rules"), `#/rules/${connection.view.rules}`),
    link("next", t("go-through"), `#/replay/${connection.id}`),
    view.you.can_take_back &&
      item("undo", t("menu-further-back"), () => chooseTakeBack(connection, table.box)),
    view.place > 1 &&
      view.status === "playing" &&
      isMember(view) &&
      item("play", t("menu-deal-again"), () => dealAgain(connection)),
    item("history", t("log"), () => table.log.open()),
    item("list", t("menu-list-moves"), () => table.moveList.open()),
    item("eye", t("menu-read-position"), () => readPosition(table)),
    item("check", t("fair-cards"), () => showFairness(connection.view)),
    item("download", t("download-record"), () => downloadRecord(connection.id)),
    item("keyboard", t("keys"), showKeys),
    view.you.can_stop && item("stop", t("stop-here"), async () => (await earlyEnd()).stopHere(connection)),
    view.you.can_give_up.length > 0 &&
      item("flag", t("give-up"), async () => (await earlyEnd()).giveUp(connection)),
    link("plus", t("new-game"), "#/new"),
  );
  const dialog = openDialog({
    title: t("settings"),
    body: h("div", { class: "settings-and-menu" }, items, settingsForm(table)),
    className: "table-dialog",
    onClose: () => table.director.playUnasked(),
  });
}

export class Bar {
  /** @param {TableScreen} table */
  constructor(table) {
    const { connection } = table;
    this.takeBack = takeBackButton(connection, table.box);
    this.sound = iconButton("sound", t("sound"), () => {
      changeSettings({ sound: !settings().sound });
      wakeSound();
      play("turn");
      hush();
      this.showSound();
    });
    this.sound.dataset.repeats = "";
    this.showSound();
    this.tools = h(
      "div",
      { class: "table-tools" },
      this.takeBack,
      reactionButton(connection),
      iconButton("people", t("players-and-invitations"), () => showPeople(connection)),
      languageButton(),
      this.sound,
      iconButton("settings", t("settings"), () => showMenu(table)),
    );
    const { rules } = connection.view;
    this.element = h(
      "div",
      { class: "table-bar" },
      iconLink("home", t("first-screen"), "#/"),
      h("h1", { class: "visually-hidden" }, t("table-heading")),
      h("a", { class: "table-rules", href: `#/rules/${rules}`, title: t("table-rules") }, rulesTitle(rules)),
      this.tools,
    );
  }

  showSound() {
    fill(this.sound, icon(settings().sound ? "sound" : "mute"));
    this.sound.setAttribute("aria-pressed", String(settings().sound));
  }
}
