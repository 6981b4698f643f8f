// The screen where the game is played: its parts, and what they may ask of each other.

import { WakeLock } from "../app/wake-lock.js";
import { BoardView } from "../board/board.js";
import { cardMeaning } from "../board/cards/meaning.js";
import { t } from "../i18n/language.js";
import { cardName } from "../i18n/words.js";
import { changeSettings, settings } from "../storage/settings.js";
import { reportError } from "../ui/dialog.js";
import { h, loaded, loadStyle } from "../ui/dom.js";
import { hush } from "../ui/speech.js";
import { Bar } from "./bar.js";
import { showBoardSettings } from "./board-settings.js";
import { runClock } from "./clock.js";
import { Director } from "./director.js";
import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { Log } from "./log.js";
import { MoveList } from "./move-list.js";
import { Narrator } from "./narrator.js";
import { Past } from "./past.js";
import { Playback } from "./playback.js";
import { Prompt } from "./prompt.js";
import { Seats } from "./seats.js";
import { watchReactions } from "./social/reactions.js";
import { wakeSound } from "./sounds.js";

/** @import { Connection } from "../hosts/connection.js" */
/** @import { Box } from "../hosts/wire.js" */
/**
 * "busy" while moves are acted out or sent, "hidden" until a player asks to see their hand,
 * and "waiting" for somebody at another screen.
 * @typedef {"busy" | "choosing" | "hidden" | "waiting" | "over"} State
 */

const STYLES = ["layout.css", "prompt.css", "hand.css", "seats.css", "lists.css", "ending.css"];
for (const name of STYLES) loadStyle(new URL(name, import.meta.url));

const BUBBLE_MS = 4000;

export class TableScreen {
  /** @type {State} */
  state = "busy";
  /** Loaded once the coach is allowed. @type {import("../coach/table.js").Coach | null} */
  coach = null;

  /** @param {Connection} connection @param {Box} box @param {boolean} tv @param {AbortSignal} signal aborts on leaving */
  constructor(connection, box, tv, signal) {
    const { you } = connection.view;
    const toBoard = () => this.keys.focusBoard();
    this.connection = connection;
    this.box = box;
    this.tv = tv;
    this.board = new BoardView({ facing: you.colours[0], box });
    const focusable = {
      class: "board-focus",
      tabindex: 0,
      role: "application",
      "aria-label": t("board-help"),
    };
    const surface = h("div", focusable, this.board.element);
    this.stage = h("div", { class: "stage" }, surface);
    this.past = new Past(this);
    this.narrator = new Narrator(this);
    this.director = new Director(this);
    this.playback = new Playback(connection, this.board, this.director);
    this.keys = new Keys(this, surface, signal);
    this.bar = new Bar(this);
    this.seats = new Seats();
    this.hand = new Hand(
      box,
      () => this.director.reveal(),
      () => this.director.conceal(),
    );
    this.prompt = new Prompt(this.hand.element, toBoard);
    this.moveList = new MoveList(toBoard);
    this.log = new Log(this);
    this.element = h(
      "div",
      {
        class: tv ? "table tv" : "table",
        "data-hands": connection.view.options.points && you.colours.length > 0,
      },
      [this.bar.element, this.seats.element, this.stage, this.prompt.element],
      [this.moveList.element, this.log.element, this.log.voice],
    );
    this.element.addEventListener("pastchange", () => this.log.mark());
    this.element.addEventListener("focusin", () => showBoardSettings(this));
    showBoardSettings(this);
    for (const part of [surface, this.prompt.element]) this.#hurryOnTap(part);
  }

  /** The tap that makes a move does not hurry it too. @param {HTMLElement} part */
  #hurryOnTap(part) {
    let wasBusy = false;
    part.addEventListener("pointerdown", () => {
      wasBusy = this.state === "busy";
    });
    part.addEventListener("click", ({ detail }) => detail && wasBusy && this.playback.hurry());
  }

  get view() {
    return this.connection.view;
  }

  /** The element has it as `data-state`, and fires "statechange". @param {State} state */
  setState(state) {
    this.state = this.element.dataset.state = state;
    this.stage.querySelector(".bubble")?.remove();
    if (state !== "busy" && state !== "waiting") this.past.show(null);
    this.element.dispatchEvent(new Event("statechange"));
  }

  /** Tells screen readers or, if the game is being read aloud, says `aloud`. Never both at once. @param {string} words */
  say(words, aloud = "") {
    if (aloud && this.narrator.on) return this.narrator.say(aloud);
    hush();
    this.log.say(words);
  }

  /** A speech bubble beside a pawn. @param {string} pawn @param {string} words */
  bubble(pawn, words) {
    const { x, y } = this.board.locate(pawn);
    const bubble = h(
      "p",
      { class: y < 0.5 ? "bubble below" : "bubble", vars: { "--x": x, "--y": y } },
      words,
    );
    this.stage.querySelector(".bubble")?.remove();
    this.stage.append(bubble);
    hush();
    this.say(words, words);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /** Explains a card if it is new to the player, and says whether it was. @param {string} card */
  explain(card) {
    const { explain, explained } = settings();
    const words = t("face-explained", { name: cardName(card), meaning: cardMeaning(card, this.box) });
    // A tip on another card must not stay.
    if (!this.prompt.isTeaching(words)) this.prompt.teach("");
    // A 2 in another edition is a new card. Browsers used to keep the English sentence itself.
    const key = [card, ...this.box.powers[card].map(({ kind, count }) => `${kind}${count ?? ""}`)].join(" ");
    const known = explained.some(
      (each) => each === key || each.toLowerCase().startsWith(`the ${card.replace("sorry", "sorry!")} card:`),
    );
    if (!explain || this.tv || known) return false;
    changeSettings({ explained: [...explained, key] });
    this.say(words, cardMeaning(card, this.box));
    this.prompt.teach(words, () => {
      changeSettings({ explain: false });
      this.prompt.teach("");
    });
    return true;
  }
}

/** @param {HTMLElement} root @param {Connection} connection @param {{tv: boolean, box: Box}} display */
export function show(root, connection, { tv, box }) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const table = new TableScreen(connection, box, tv, signal);
  root.append(table.element);
  const wakeLock = new WakeLock(signal);
  table.element.addEventListener("statechange", () => wakeLock.keep(table.state !== "over"));
  for (const type of ["pointerup", "keydown"]) document.addEventListener(type, wakeSound, { signal });
  /** @type {Promise<typeof import("../coach/table.js") | void> | undefined} */
  let coach;
  const showCoach = async () => {
    if (table.coach) return table.coach.update();
    if (tv || !table.view.coach) return;
    coach ??= loaded(import("../coach/table.js")).catch(reportError);
    const module = await coach;
    if (module) table.coach ??= new module.Coach(table);
  };
  const cleanUps = [
    connection.on("view", () => table.director.update()),
    connection.on("view", showCoach),
    watchReactions(connection, (colour) => table.seats.of(colour)),
    () => table.director.stop(),
    () => leaving.abort(),
  ];
  if (connection.view.clock) cleanUps.push(runClock(table));
  table.director.update();
  showCoach();
  return () => {
    for (const cleanUp of cleanUps) cleanUp();
  };
}
