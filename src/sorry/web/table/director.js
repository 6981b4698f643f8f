// Decides what each part of the table shows as the game goes on, and when a player here is given the turn.

import { t } from "../i18n/language.js";
import { called, isYou, sentence } from "../i18n/words.js";
import { pauseTempo, settings } from "../storage/settings.js";
import { toast } from "../ui/dialog.js";
import { hush } from "../ui/speech.js";
import { resultWords } from "./ending.js";
import { Finish } from "./finish.js";
import { play } from "./sounds.js";
import { Turn } from "./turn.js";
import { eventNews, eventWords, pauseWords, waitingWords, whoseTurn, whoWon } from "./wording.js";

/** @import { Colour, TableEvent, View } from "../hosts/types.js" */
/** @import { Action } from "./prompt.js" */
/** @import { TableScreen } from "./table.js" */

// Milliseconds at normal pace.
const READING_A_TIP = 2600;
const BEFORE_A_FORCED_MOVE = 700;
const BEFORE_A_DRAW = 350;

/**
 * Whether this screen's turn waits for a take-back or a stop: its player has agreed, or several people share it.
 * @param {View} view
 */
function awaitsAnswer({ takeback, stop, you }) {
  const request = takeback ?? stop;
  return request !== null && (you.colours.length > 1 || request.agreed.includes(you.colours[0]));
}

export class Director {
  /** The turn being offered at this screen. @type {Turn | null} */
  turn = null;
  #table;
  /** What was last put before the player, so that a mere change of presence disturbs nothing. */
  #offered = "";
  /** The colour last called to play. @type {Colour | null} */
  #prompted = null;
  /** On a shared screen, whose hand is face up. @type {Colour | null} */
  #revealed = null;
  /** Our own pass, which stays in sight until we draw again, however fast the others play. */
  #lastPass = "";
  #timer = 0;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    this.finish = new Finish(table);
    document.addEventListener("focusin", this.#concealBehindDialog);
  }

  /** A dialog may be for anybody at the screen, and the hand would show round its edge. @param {Event} event */
  #concealBehindDialog = ({ target }) => {
    if (target instanceof Element && target.closest("dialog")) this.conceal();
  };

  /** Call it with every new view. */
  update() {
    const { playback, seats, view } = this.#table;
    if (this.finish.goOn) return;
    if (playback.behind) this.#closeTurn();
    if (this.#revealed && awaitsAnswer(view)) {
      this.#revealed = null;
      this.#showHand();
    }
    seats.show(view, playback.board);
    playback.catchUp();
  }

  stop() {
    document.removeEventListener("focusin", this.#concealBehindDialog);
    this.#table.playback.stop();
    this.finish.stop();
    this.#closeTurn();
    hush();
  }

  #closeTurn() {
    clearTimeout(this.#timer);
    this.turn?.close();
    this.turn = null;
    this.#offered = "";
    this.#table.prompt.offer([]);
    this.#table.moveList.wait();
    this.#table.setState("busy");
  }

  beforeGame() {
    this.#revealed = null;
    this.#table.hand.show([], false);
    return this.finish.catchUp();
  }

  onGame() {
    const { log, playback } = this.#table;
    this.#closeTurn();
    this.#prompted = this.#revealed = null;
    this.#lastPass = "";
    this.finish.begin();
    log.begin(playback.seen);
  }

  /** @param {TableEvent} event @param {boolean} hurried */
  onEvent(event, hurried) {
    const { view, log, prompt, narrator } = this.#table;
    const { kind, card, colour } = event;
    const ours = view.you.colours.includes(colour);
    const words = eventNews(view, event);
    log.add(event);
    if (kind === "takeback" || (kind === "give-up" && event.board.turn)) toast(words);
    else if (!narrator.on) log.say(eventWords(view, event));
    narrator.tell(event, hurried);
    prompt.tell(words);
    if (ours) this.#lastPass = kind === "pass" ? words : "";
    // A card's tip is kept for later unless there will be time to read it.
    const readable =
      card && !hurried && kind !== "takeback" && pauseTempo() > 0 && (!ours || kind === "pass");
    return readable && this.#table.explain(card) ? READING_A_TIP : 0;
  }

  /** @param {TableEvent} event */
  onPlayed(event) {
    this.#table.seats.react(this.#table.view, event);
  }

  whenTold() {
    return this.#table.narrator.finished();
  }

  onBoard() {
    const { view, playback, prompt, seats } = this.#table;
    const { turn, winners, card } = playback.board;
    const held = awaitsAnswer(view);
    const ours = turn !== null && view.you.colours.includes(turn) && !held;
    const headline = turn
      ? held
        ? pauseWords(view)
        : whoseTurn(view, turn)
      : view.status === "over"
        ? resultWords(view, view.finishes[view.finishes.length - 1])
        : whoWon(view, winners);
    if (turn !== this.#revealed) this.#revealed = null;
    if (turn !== this.#prompted) this.#prompted = null;
    if (!card) prompt.teach("");
    if (!card) prompt.tell("");
    seats.show(view, playback.board);
    prompt.headline(turn ?? winners[0] ?? view.seats[0].colour, headline, ours);
    this.#showHand();
    document.title = `${ours ? "▶ " : ""}${headline} · Sorry!`;
  }

  #showHand() {
    const { view, hand } = this.#table;
    const colour = this.#revealed ?? view.you.colours.find((each) => view.hands[each]);
    const cards = colour ? (view.hands[colour] ?? []) : [];
    document.body.classList.toggle("hand-up", this.#revealed !== null);
    hand.show(cards, this.#revealed !== null || view.you.colours.length === 1, this.#revealed !== null);
  }

  onCaughtUp() {
    const { view, board, prompt } = this.#table;
    const { turn } = view.board;
    const names = view.seats.map(({ name }) => name);
    const offer = JSON.stringify([
      view.game,
      view.event_count,
      view.moves.length,
      view.you.colours,
      names,
      view.paused,
      awaitsAnswer(view),
      (view.takeback ?? view.stop) !== null && view.moves.length === 1,
    ]);
    if (offer === this.#offered) return;
    this.#closeTurn();
    this.#offered = offer;
    board.show(view.board);
    this.onBoard();
    if (!turn) this.finish.show();
    else if (awaitsAnswer(view)) {
      this.#prompted = null;
      prompt.tell(t("undo-pause-note"));
      this.#table.setState("waiting");
    } else if (view.moves.length > 0) this.#call(turn);
    else {
      prompt.tell(waitingWords(view, turn));
      prompt.detail(this.#lastPass);
      this.#table.setState("waiting");
    }
  }

  /** @param {Colour} colour */
  #call(colour) {
    const { view, prompt, moveList } = this.#table;
    if (colour !== this.#prompted) {
      play("turn");
      const words = sentence(whoseTurn(view, colour));
      this.#table.say(words, words);
    }
    this.#prompted = colour;
    if (!view.options.points || isYou(view, colour) || this.#revealed === colour)
      return this.#beginTurn(colour);
    /** @type {Action} */
    const show = {
      key: "reveal",
      words: t("show-my-cards"),
      sign: "eye",
      primary: true,
      act: () => this.reveal(),
    };
    const warning = t("no-peeking", { name: called(view, colour) });
    prompt.tell(warning);
    this.#table.narrator.say(warning);
    prompt.offer([show]);
    moveList.offer([show]);
    this.#table.setState("hidden");
  }

  /** Turns up the hand of the player whose turn it is, on a shared screen. */
  reveal() {
    const { turn } = this.#table.view.board;
    if (this.#table.state !== "hidden" || !turn || this.#table.keys.pressedTwice) return;
    this.#revealed = turn;
    this.#showHand();
    this.#beginTurn(turn);
  }

  /** Turns the hand face down again. */
  conceal() {
    if (this.#table.state !== "choosing" || !this.#revealed) return;
    this.#revealed = null;
    this.#offered = "";
    this.onCaughtUp();
  }

  /** @param {Colour} colour */
  #beginTurn(colour) {
    const { view } = this.#table;
    const [first, other] = view.moves;
    this.turn = new Turn(this.#table, view, colour, this.#lastPass);
    if (first.kind === "pass" && !other) return this.turn.play(first);
    const isNew = view.board.card && this.#table.explain(view.board.card);
    // The first time that a card comes up, the player may read about it for as long as they like.
    if (!isNew) this.playUnasked();
    this.turn.begin();
  }

  /** Draws, or plays the only move, if the player has asked for that. */
  playUnasked() {
    const { turn } = this;
    const [only, other] = this.#table.view.moves;
    clearTimeout(this.#timer);
    // A move that was just taken back must not play itself again, nor add to what is being asked back.
    if (this.#table.playback.tookBack || this.#table.view.takeback || this.#table.view.stop) return;
    if (!turn || !only || other || !settings()[only.kind === "draw" ? "autoDraw" : "autoForced"]) return;
    turn.playsItself = only.kind !== "draw";
    const wait = only.kind === "draw" ? BEFORE_A_DRAW : BEFORE_A_FORCED_MOVE;
    this.#timer = setTimeout(() => turn.play(only), wait * pauseTempo());
  }
}
