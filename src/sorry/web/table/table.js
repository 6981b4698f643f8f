// The screen where the game is played. It joins the parts, and decides what each shows as the game goes on.

import { BoardView } from "../board/board.js";
import { cardMeaning, cardName } from "../cards/meaning.js";
import { toast } from "../lib/dialog.js";
import { h, loadStyle } from "../lib/dom.js";
import { changeSettings, motionTempo, pauseTempo, settings } from "../lib/settings.js";
import { listed, nameOf } from "../lib/words.js";
import { watchReactions } from "../social/index.js";
import { Bar } from "./bar.js";
import { endingActions, resultPanel, throwConfetti } from "./ending.js";
import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { Log } from "./log.js";
import { MoveList } from "./move-list.js";
import { Playback } from "./playback.js";
import { Prompt } from "./prompt.js";
import { Seats } from "./seats.js";
import { play, wakeSound } from "./sounds.js";
import { Turn } from "./turn.js";
import { aCard, eventWords, positionWords, reasonWords, sentence, whoseTurn, whoWon } from "./wording.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { Colour, Move, TableEvent } from "../lib/types.js" */

const STYLES = ["layout.css", "prompt.css", "sides.css", "ending.css"];
await Promise.all(STYLES.map((name) => loadStyle(new URL(name, import.meta.url))));

// Milliseconds at normal pace.
const READING_A_LESSON = 2600;
const BEFORE_A_FORCED_MOVE = 900;
const BEFORE_A_DRAW = 350;

export class Table {
  /** The turn being offered at this screen. @type {Turn | null} */
  turn = null;
  /** What was last put before the player, so that a mere change of presence disturbs nothing. */
  #offered = "";
  /** The colour last called to play. @type {Colour | null} */
  #called = null;
  /** On a shared screen, whose hand is face up. @type {Colour | null} */
  #revealed = null;
  /** Our own last pass, which stays in sight however fast the others play. */
  #lastPass = "";
  #witnessed = false;
  #timer = 0;

  /** @param {Connection} connection @param {boolean} tv @param {AbortSignal} signal */
  constructor(connection, tv, signal) {
    const { options, you } = connection.view;
    this.connection = connection;
    this.tv = tv;
    this.board = new BoardView({ facing: you.colours[0], options });
    const label = "Board. Arrow keys go through your choices, Enter picks one, and question mark gives help.";
    const surface = h("div", { class: "board-focus", tabindex: 0, role: "application", "aria-label": label });
    surface.append(this.board.element);
    this.stage = h("div", { class: "stage" }, surface);
    this.keys = new Keys(this, surface, signal);
    this.bar = new Bar(this);
    this.seats = new Seats();
    this.hand = new Hand(options, () => this.#reveal());
    this.prompt = new Prompt(
      options,
      this.hand.element,
      () => this.keys.focusBoard(),
      () => this.draw(),
    );
    this.moveList = new MoveList(() => this.keys.focusBoard());
    this.log = new Log();
    const kinds = { tv, points: options.points };
    this.element = h(
      "div",
      { class: ["table", ...Object.entries(kinds).flatMap(([kind, is]) => (is ? kind : []))].join(" ") },
      [this.bar.element, this.seats.element, this.stage, this.prompt.element],
      [this.moveList.element, this.log.element, this.log.voice],
    );
    this.playback = new Playback(connection, this.board, {
      onGame: () => this.#onGame(),
      onEvent: (event, hurried) => this.#onEvent(event, hurried),
      onBoard: () => this.#onBoard(),
      onCaughtUp: () => this.#onCaughtUp(),
    });
    signal.addEventListener("abort", () => {
      this.playback.stop();
      this.#closeTurn();
    });
  }

  get view() {
    return this.connection.view;
  }

  /** Call it with every new view. */
  update() {
    if (this.playback.behind) this.#closeTurn();
    this.seats.show(this.view, this.playback.board);
    this.playback.catchUp();
  }

  /** Styles and add-ons follow this. @param {"busy" | "choosing" | "hidden" | "waiting" | "over"} state */
  setState(state) {
    this.element.dataset.state = state;
    this.stage.querySelector(".bubble")?.remove();
    this.element.dispatchEvent(new Event("statechange"));
  }

  /** @param {string} words */
  say(words) {
    this.log.say(words);
  }

  #closeTurn() {
    clearTimeout(this.#timer);
    this.turn?.close();
    this.turn = null;
    this.#offered = "";
    this.prompt.offer([]);
    this.setState("busy");
  }

  async #onGame() {
    const { game, seal } = this.view;
    const { seen } = this.playback;
    this.#called = this.#revealed = null;
    this.#lastPass = "";
    this.#witnessed = false;
    this.stage.querySelector(".result")?.remove();
    this.log.begin(seal);
    const earlier = seen ? await this.connection.log(0).catch(() => []) : [];
    if (game === this.view.game) this.log.addEarlier(earlier.filter(({ n }) => n <= seen));
  }

  /** @param {TableEvent} event @param {boolean} hurried */
  #onEvent(event, hurried) {
    const ours = this.view.you.colours.includes(event.colour);
    const { kind, card, reason } = event;
    this.#witnessed = true;
    this.log.add(event);
    this.say(eventWords(event));
    this.prompt.showCard(card);
    this.prompt.tell(eventWords(event));
    if (ours && kind === "pass" && card && reason && this.view.you.colours.length === 1) {
      this.#lastPass = `You passed with ${aCard(card)}: ${reason}.`;
    } else if (ours && kind !== "draw") this.#lastPass = "";
    const readable = !hurried && (ours || pauseTempo() > 0);
    return card && readable && this.explain(card) ? READING_A_LESSON : 0;
  }

  #onBoard() {
    const { view } = this;
    const { board } = this.playback;
    const { turn, winners } = board;
    const ours = turn !== null && view.you.colours.includes(turn);
    const headline = turn ? whoseTurn(view, turn) : whoWon(view, winners);
    if (turn !== this.#revealed) this.#revealed = null;
    if (!ours) this.#called = null;
    if (!board.card) this.prompt.teach("");
    if (!board.card && turn) this.prompt.tell("");
    this.seats.show(view, board);
    this.prompt.headline(turn ?? winners[0], headline, ours);
    this.prompt.showCard(turn ? board.card : this.playback.faceUp);
    this.#showHand();
    document.title = `${ours ? "▶ " : ""}${headline} · Sorry!`;
  }

  #showHand() {
    const { hands, you } = this.view;
    const colour = this.#revealed ?? you.colours[0];
    this.hand.show(hands[colour] ?? [], you.colours.length === 1 || this.#revealed !== null);
  }

  #onCaughtUp() {
    const { view } = this;
    const { turn } = view.board;
    const offer = JSON.stringify([
      view.game,
      view.event_count,
      view.moves.length,
      view.seats.map(({ name }) => name),
      view.you.colours,
    ]);
    if (offer === this.#offered) return;
    this.#closeTurn();
    this.#offered = offer;
    this.board.show(view.board);
    this.#onBoard();
    if (!turn) this.#end();
    else if (view.moves.length === 0) {
      this.prompt.tell(`Waiting for ${nameOf(view, turn)}…`);
      this.setState("waiting");
    } else this.#beginTurn(turn);
  }

  /** @param {Colour} colour */
  #beginTurn(colour) {
    const { view } = this;
    if (colour !== this.#called) {
      play("turn");
      this.say(`${whoseTurn(view, colour)}.`);
    }
    this.#called = colour;
    if (view.options.points && view.you.colours.length > 1 && this.#revealed !== colour) {
      const show = { key: "reveal", words: "Show my cards", primary: true, act: () => this.#reveal() };
      this.prompt.tell(`No peeking! Only ${nameOf(view, colour)} may look.`);
      this.prompt.offer([show]);
      this.moveList.show([show]);
      this.setState("hidden");
      return;
    }
    this.turn = new Turn(this, view, colour);
    const [first] = view.moves;
    if (view.moves.length === 1 && first.kind === "pass" && first.steps.length === 0) this.turn.play(first);
    else this.turn.offer();
    if (view.board.card) this.explain(view.board.card);
    if (first.kind === "draw" && this.#lastPass) this.prompt.detail(this.#lastPass);
    this.playUnasked();
  }

  /** Draws, or plays the only move, if the player has asked for that. */
  playUnasked() {
    const { turn } = this;
    const [only, other] = this.view.moves;
    clearTimeout(this.#timer);
    if (!turn || !only || other || !settings()[only.kind === "draw" ? "autoDraw" : "autoForced"]) return;
    const wait = only.kind === "draw" ? BEFORE_A_DRAW : BEFORE_A_FORCED_MOVE;
    this.#timer = setTimeout(() => turn.play(only), wait * pauseTempo());
  }

  #reveal() {
    const { turn } = this.view.board;
    if (this.element.dataset.state !== "hidden" || !turn) return;
    this.#revealed = turn;
    this.#showHand();
    this.#beginTurn(turn);
  }

  /** @param {Move} move */
  onOwnMove(move) {
    clearTimeout(this.#timer);
    if (move.kind !== "pass") this.prompt.tell("");
  }

  #end() {
    const { view } = this;
    const close = () => {
      this.stage.querySelector(".result")?.remove();
      this.keys.focusBoard();
    };
    this.stage.querySelector(".result")?.remove();
    this.stage.append(resultPanel(view, this.tv ? null : close));
    this.prompt.tell("");
    this.prompt.offer(this.tv ? [] : endingActions(this.connection));
    this.moveList.wait("The game is over.");
    this.setState("over");
    if (!this.#witnessed) return;
    this.#witnessed = false;
    this.say(whoWon(view, view.board.winners));
    play("win");
    if (motionTempo()) throwConfetti(this.element, view.board.winners);
  }

  /** Explains a card if it is new to the player, and says whether it was. @param {string} card */
  explain(card) {
    const { explain, explained } = settings();
    if (!explain || this.tv || explained.includes(card)) return false;
    changeSettings({ explained: [...explained, card] });
    const words = `${cardName(card)}: ${cardMeaning(card, this.view.options)}`;
    this.say(words);
    this.prompt.teach(words, () => {
      changeSettings({ explain: false });
      this.prompt.teach("");
    });
    return true;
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
    this.say(words);
    setTimeout(() => bubble.remove(), 4000);
  }

  draw() {
    const draw = this.view.moves.find(({ kind }) => kind === "draw");
    if (draw) this.turn?.play(draw);
  }

  /** Enter, on the board. */
  confirm() {
    if (this.turn) this.turn.confirm();
    else this.#reveal();
  }

  readPosition() {
    const held = this.hand.visible.map(cardName);
    const hand = held.length > 0 ? ` ${sentence(`You hold ${listed(held)}`)}` : "";
    toast(positionWords(this.view, this.playback.board) + hand);
  }

  readLog() {
    toast(this.log.latest(this.view.seats.length).map(eventWords).join(" ") || "Nobody has moved yet.");
  }

  readReasons() {
    toast((this.turn && reasonWords(this.view)) || "No pawn is stuck just now.");
  }
}

/** @param {HTMLElement} root @param {Connection} connection @param {{tv: boolean}} display */
export function show(root, connection, { tv }) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const table = new Table(connection, tv, signal);
  root.append(table.element);
  for (const type of ["pointerup", "keydown"]) document.addEventListener(type, wakeSound, { signal });
  signal.addEventListener(
    "abort",
    connection.on("view", () => table.update()),
  );
  signal.addEventListener(
    "abort",
    watchReactions(connection, (colour) => table.seats.of(colour)),
  );
  table.update();
  return () => leaving.abort();
}
