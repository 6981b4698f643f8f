// The server is always ahead: bots move at once. This plays its events one by one, at the player's pace.

import { t } from "../i18n/language.js";
import { keptAbout, noteAbout } from "../storage/seats.js";
import { pauseTempo, wantsStillness } from "../storage/settings.js";
import { toast } from "../ui/dialog.js";
import { last } from "../ui/lists.js";
import { hush } from "../ui/speech.js";
import { play } from "./sounds.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Connection } from "../hosts/connection.js" */
/** @import { TableEvent, View } from "../hosts/types.js" */
/** @import { Board } from "../hosts/wire.js" */
/**
 * @typedef {object} Audience
 * @property {() => Promise<unknown> | null} beforeGame gives what the next game must wait for, if anything
 * @property {() => void} onGame a game is shown for the first time
 * @property {(event: TableEvent, hurried: boolean) => number} onEvent as it begins; gives any extra time to read
 * @property {(event: TableEvent) => void} onPlayed its pawns have come to rest
 * @property {() => Promise<unknown>} whenTold resolves when all has been read aloud
 * @property {() => void} onBoard the board has changed
 * @property {() => void} onCaughtUp
 */

// Milliseconds at normal pace.
/** @type {Record<string, number>} */
const PAUSES = { draw: 280, play: 100, jump: 100, pass: 400, discard: 700, "give-up": 700 };
/** Where nothing moves, the eye needs this long to find what has changed. */
const FINDING_THE_MOVE = 600;
/** Further behind than this, as after a locked phone, nobody wants to sit through it all. */
const LONG_BACKLOG = 24;
/** Further behind than a round of turns, the others are faster than our pace, so we speed up. */
const SHORT_BACKLOG = 12;
/** In a game over days, what happened meanwhile is the news, so much more of it is shown, and quickly. */
const BACKLOG_OVER_DAYS = 80;
const LAST_TURN = 2;

/** @param {TableEvent} event */
const changesTrail = ({ kind, steps }) => steps.length > 0 || kind === "takeback" || kind === "give-up";

export class Playback {
  /** The number of the last event shown. */
  seen = 0;
  /** Whether that was a take-back. */
  tookBack = false;
  #game = 0;
  #pile = 0;
  /** @type {string | null} */
  faceUp = null;
  /** @type {Map<number, TableEvent>} */
  #queue = new Map();
  #running = false;
  #leaving = new AbortController();
  /** The player has asked not to wait for the turn that is being shown. */
  #rushed = false;
  #wake = () => {};
  /** Our own move, already being acted out before the server has answered. @type {{notations: string[], done: Promise<unknown>} | null} */
  ahead = null;

  /** @param {Connection} connection @param {BoardView} board @param {Audience} audience */
  constructor(connection, board, audience) {
    this.connection = connection;
    this.boardView = board;
    this.audience = audience;
    /** The board as it is shown. @type {Board} */
    this.board = connection.view.board;
  }

  get #stopped() {
    return this.#leaving.signal.aborted;
  }

  get behind() {
    const { view } = this.connection;
    return this.#running || this.#game !== view.game || this.seen < view.event_count;
  }

  stop() {
    this.#leaving.abort();
    this.#skip();
  }

  /** Finishes at once the turn that is being shown. */
  hurry() {
    this.#rushed = this.#running;
    this.boardView.calm();
    this.#skip();
  }

  #skip() {
    this.boardView.hurry();
    this.#wake();
    hush();
  }

  /** Call it with every new view. */
  async catchUp() {
    const { view } = this.connection;
    if (view.game === this.#game) this.#enqueue(view.events);
    if (this.#running) {
      if (this.#hurried) this.#skip();
      return;
    }
    this.#running = true;
    try {
      while (!this.#stopped && (await this.#advance()));
    } finally {
      this.#running = this.#rushed = false;
    }
    if (this.#stopped) return;
    if (view.pace === "whenever" && !document.hidden) noteAbout(view.id, { seen: [this.#game, this.seen] });
    this.audience.onCaughtUp();
  }

  /** @param {TableEvent[]} events */
  #enqueue(events) {
    for (const event of events) if (event.n > this.seen) this.#queue.set(event.n, event);
  }

  get #hurried() {
    const { view } = this.connection;
    const undone = [...this.#queue.values()].some(({ kind, n }) => kind === "takeback" && n > this.seen + 1);
    const most = view.pace === "whenever" ? BACKLOG_OVER_DAYS : LONG_BACKLOG;
    return document.hidden || undone || view.game !== this.#game || view.event_count - this.seen > most;
  }

  get #haste() {
    if (this.#hurried || this.#rushed) return 0;
    const { event_count: count, pace } = this.connection.view;
    if (pace === "whenever" && count - this.seen > LAST_TURN)
      return count - this.seen > SHORT_BACKLOG ? 0.25 : 0.5;
    return count - this.seen > SHORT_BACKLOG ? 0.5 : 1;
  }

  /** Shows one more thing, if there is one. */
  async #advance() {
    if (this.connection.view.game !== this.#game) {
      const waiting = this.audience.beforeGame();
      if (waiting) await this.#showLastBoard(waiting);
      if (this.#stopped) return false;
      await this.#begin(this.connection.view);
      return true;
    }
    if (this.seen >= this.connection.view.event_count) return false;
    if (!this.#queue.has(this.seen + 1)) {
      const missed = await this.connection.log(this.seen).catch(() => []);
      if (this.connection.view.game !== this.#game) return true;
      this.#enqueue(missed);
    }
    const event = this.#queue.get(this.seen + 1);
    if (event) await this.#present(event);
    else this.#jumpTo(this.connection.view);
    return true;
  }

  /** Keeps the last board that is known of a game behind its result. @param {Promise<unknown>} waiting */
  #showLastBoard(waiting) {
    this.boardView.show([...this.#queue.values()].pop()?.board ?? this.board);
    return waiting;
  }

  /** @param {View} view */
  async #begin(view) {
    this.#game = view.game;
    this.#queue.clear();
    this.seen = 0;
    const [first, ...missed] = await this.#missed(view);
    // It may have been dealt again meanwhile.
    if (this.#stopped || this.connection.view.game !== view.game) return;
    this.#jumpTo(view);
    if (first) {
      // The board before a draw is the same as after it, so a draw that opens the game can be shown too.
      const opens = first.n === 1 && first.kind === "draw";
      this.seen = opens ? 0 : first.n;
      this.#pile = opens ? first.pile + 1 : first.pile;
      this.faceUp = opens ? null : first.card;
      this.#enqueue([first, ...missed]);
      this.boardView.drawRoutes("trail", first.steps);
      this.#show({ ...first.board, card: opens ? null : first.board.card });
    }
    this.audience.onGame();
    if (missed.length > 0 && view.pace === "whenever" && !this.#hurried)
      toast(t("since-your-turn"), this.#leaving.signal);
  }

  /**
   * What a player who has just arrived should see, after the event whose board it starts from.
   * @param {View} view
   */
  async #missed(view) {
    const { you, events, event_count: count } = view;
    if (you.colours.length === 0) return [];
    if (view.pace === "together") {
      const othersOpened = events[0]?.n === 1 && events.every(({ colour }) => !you.colours.includes(colour));
      return othersOpened && view.status === "playing" ? events : [];
    }
    const [game, seen] = keptAbout(view.id)?.seen ?? [];
    const from = Math.max(view.last_choice, game === view.game ? seen : 0, count - BACKLOG_OVER_DAYS);
    return from < count ? this.connection.log(Math.max(from - 1, 0)).catch(() => []) : [];
  }

  /** @param {View} view */
  #jumpTo(view) {
    this.seen = view.event_count;
    this.tookBack = this.connection.lastEvent?.kind === "takeback";
    this.ahead = null;
    this.boardView.drawRoutes("trail", last(view.events, changesTrail)?.steps ?? []);
    this.#show(view.board);
  }

  /** @param {Board} board */
  #show(board) {
    const { view } = this.connection;
    if (this.seen === view.event_count) [this.#pile, this.faceUp] = [view.pile, board.card ?? view.discard];
    this.board = board;
    this.boardView.show(board);
    this.boardView.showPiles(this.#pile, this.faceUp);
    this.audience.onBoard();
  }

  /** @param {TableEvent} event */
  #takesCard({ kind, card }) {
    return this.connection.view.options.points ? card !== null : kind === "draw";
  }

  /** @param {TableEvent} event */
  async #present(event) {
    const { view } = this.connection;
    const acted = this.ahead?.notations.includes(event.move ?? "") ?? false;
    if (!acted) this.boardView.hurry();
    if (event.kind === "takeback") this.boardView.calm();
    await this.ahead?.done;
    this.ahead = null;
    if (!acted) this.boardView.show(this.board);

    const ours = view.you.colours.includes(event.colour);
    const tempo = () => this.#haste * pauseTempo();
    const cue = (/** @type {string} */ name, count = 0) => this.#hurried || play(name, count);
    if (this.#takesCard(event) && event.card) {
      cue("card");
      this.#pile = event.pile;
      if (!acted || event.kind === "draw")
        await this.boardView.turnOver(event.card, tempo(), event.kind === "draw");
      this.faceUp = event.card;
      this.boardView.showPiles(this.#pile, this.faceUp);
    }
    const reading = this.audience.onEvent(event, this.#hurried || this.#rushed);
    if (event.kind === "pass" || event.kind === "takeback") cue(event.kind);
    if (event.kind === "pass" && tempo()) this.#shakeHeads(event.colour);
    if (event.kind === "give-up" && !event.board.pawns[event.colour])
      await this.boardView.dismiss(event.colour, tempo());
    if (event.steps.length > 0 && !acted) {
      this.boardView.drawRoutes("trail", event.steps);
      if (view.options.points) await this.#pause(PAUSES.draw);
      await this.boardView.play(event.steps, tempo(), cue);
      if (wantsStillness()) await this.#pause(FINDING_THE_MOVE);
    }
    if (changesTrail(event)) this.boardView.drawRoutes("trail", event.steps);
    if (!this.#hurried) this.audience.onPlayed(event);
    const stalled = event.reason !== null && event.kind !== "discard";
    // Our own card has had no pause since it was drawn.
    const unseen = ours && stalled ? PAUSES.draw : 0;
    if (!ours || stalled) await this.#pause((PAUSES[stalled ? "pass" : event.kind] ?? 0) + unseen + reading);
    if ((!ours || stalled) && this.#haste) await this.audience.whenTold();
    if (event.kind !== "draw") this.#rushed = false;
    this.seen = event.n;
    this.#pile = event.pile;
    this.tookBack = event.kind === "takeback";
    this.#queue.delete(event.n);
    if (!this.#stopped) this.#show(event.board);
  }

  /** @param {string} colour */
  #shakeHeads(colour) {
    for (const place of new Set(this.board.pawns[colour]))
      if (place !== "home") this.boardView.refuse(`${colour}:${place}`);
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    const wait = milliseconds * this.#haste * pauseTempo();
    if (!wait || this.#stopped) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, wait);
    });
  }
}
