// A player's own turn: offers each choice on the board and in the prompt, previews it, and sends the move.

import { splitPawn } from "../board/geometry.js";
import { t } from "../i18n/language.js";
import { aboutPawn, sentence, sentences, sideOf } from "../i18n/words.js";
import { pauseTempo } from "../storage/settings.js";
import { reportError } from "../ui/dialog.js";
import { hush } from "../ui/speech.js";
import { DOUBLE_TAP_MS } from "../ui/taps.js";
import { boardTargets } from "./board-targets.js";
import { Decision, effects } from "./decision.js";
import { play } from "./sounds.js";
import { choiceWords, instruction, promise, stepsLeft, warning } from "./wording.js";

/** @import { Target } from "../board/targets.js" */
/** @import { Colour, View } from "../hosts/types.js" */
/** @import { Move, Step } from "../hosts/wire.js" */
/** @import { Branch } from "./decision.js" */
/** @import { ListedMove } from "./move-list.js" */
/** @import { TableScreen } from "./table.js" */

const SLOW_ANSWER_MS = 1000;

export class Turn {
  /** Whether its only move is about to be made without a tap. */
  playsItself = false;
  #table;
  #view;
  #side;
  #aside;
  #decision;
  /** The steps that the board has acted out. @type {Step[]} */
  #acted = [];
  /** The choice being previewed. @type {Branch | null} */
  #pointed = null;
  /** A risky choice that a finger has tapped once. @type {Branch | null} */
  #armed = null;
  #tapped = { key: "", at: 0 };
  #closing = new AbortController();
  #busy = false;

  /** @param {TableScreen} table @param {View} view @param {Colour} colour @param {string} aside shown until a card is drawn */
  constructor(table, view, colour, aside) {
    this.#aside = aside;
    this.#table = table;
    this.#view = view;
    this.#side = sideOf(view, colour);
    this.#decision = new Decision(view);
  }

  /** The card being played, once it is known. */
  get card() {
    return this.#decision.card ?? this.#view.board.card;
  }

  get #open() {
    return !this.#closing.signal.aborted;
  }

  get #ready() {
    return this.#open && !this.#busy;
  }

  /** The table has moved on. */
  close() {
    this.#closing.abort();
    this.#withdraw();
  }

  #withdraw() {
    const { board, prompt, moveList, hand } = this.#table;
    board.offer({ targets: [] });
    for (const layer of ["preview", "outlook", "options"]) board.drawRoutes(layer, []);
    prompt.offer([]);
    moveList.wait();
    hand.offer();
    this.#table.setState("busy");
  }

  /** Acts out whatever goes without saying, such as Ice's only move, and offers the first choice. */
  begin() {
    return this.#pick();
  }

  offer() {
    const { board, prompt, moveList, hand } = this.#table;
    const decision = this.#decision;
    const { choices } = decision;
    const words = this.playsItself ? t("only-move") : instruction(decision);
    this.#pointed = this.#armed = null;
    const find = (/** @type {Target | null} */ target) =>
      this.#decision.options.find(({ key }) => key === target?.key) ?? null;
    board.offer({
      targets: boardTargets(decision),
      beckon: choices.length === 1 && !this.playsItself,
      onPick: (target, how) => this.#tap(find(target), how),
      onPoint: (target) => this.#point(find(target) ?? this.#armed),
      onMiss: (missed) => this.#miss(missed),
    });
    const buttons = this.#decision.options.filter(({ kind }) => kind === "button");
    prompt.tell(words);
    prompt.offer([
      ...buttons.map((branch) => ({ ...branch, words: branch.words ?? "", act: () => this.#pick(branch) })),
      ...(decision.canGoBack
        ? [
            {
              key: "back",
              words: t("button-back"),
              sign: /** @type {const} */ ("undo"),
              act: () => this.back(),
            },
          ]
        : []),
    ]);
    hand.offer(
      decision.cards.map(({ card }) => card ?? ""),
      decision.card,
      (card) => this.#pickCard(card),
      decision.cards.flatMap(({ card, next }) =>
        card && next.every(({ key }) => key === "discard") ? card : [],
      ),
    );
    moveList.offer(decision.isBuilding ? this.#listedParts() : this.#listedMoves(), () =>
      this.#previewWhole(null),
    );
    this.#table.setState("choosing");
    this.#preview();
    this.#table.say(moveList.focused ? sentences(stepsLeft(decision), moveList.summary()) : words, words);
    if (this.#table.keys.onBoard) this.moveCursor(1);
  }

  /** @returns {ListedMove[]} */
  #listedMoves() {
    const { moves, card, splitStarts } = this.#decision;
    const whole = moves
      .filter((move) => !card || move.card === card)
      .map((move) => ({
        words: sentence(move.text),
        card: move.card,
        act: () => this.play(move),
        preview: () => this.#previewWhole(move),
      }));
    const splits = splitStarts.map((picks) => ({
      words: t("list-begin-split", aboutPawn(picks[picks.length - 1].where ?? "")),
      card: picks[0].card ?? this.#view.board.card,
      act: () => this.#pick(...picks),
    }));
    return [...whole, ...splits];
  }

  /** The list follows the board while a split is built. @returns {ListedMove[]} */
  #listedParts() {
    const { choices, canGoBack } = this.#decision;
    const entries = choices.map((branch) => ({
      words: sentences(choiceWords(branch), branch.kind !== "pawn" && warning(effects(branch), this.#side)),
      act: () => this.#pick(branch),
      preview: () => this.#point(branch),
    }));
    return canGoBack ? [...entries, { words: t("list-go-back"), act: () => this.back() }] : entries;
  }

  /** @param {Branch | null} branch */
  #point(branch) {
    if (branch === this.#pointed) return;
    this.#pointed = branch;
    this.#preview();
  }

  /** Shows what the pointed choice would do, or else what each open choice would. */
  #preview() {
    const { board, prompt, hand } = this.#table;
    const pointed = this.#pointed;
    const { choices } = this.#decision;
    const shown = pointed ? [pointed] : choices.filter(({ kind }) => kind !== "pawn");
    const ready = pointed ? [] : choices.filter((branch) => this.#goesAtOnce(branch));
    for (const layer of ["preview", "outlook"]) board.drawRoutes(layer, []);
    board.drawRoutes("options", ready.flatMap(effects));
    const steps = shown.flatMap(effects);
    const many = steps.filter(({ kind }) => kind !== "swapped").length > 2;
    board.drawRoutes(many ? "outlook" : "preview", steps, this.#side);
    board.point(
      pointed?.key ?? null,
      pointed !== null && (this.#table.keys.onBoard || pointed === this.#armed),
    );
    for (const part of [prompt, hand]) part.point(pointed?.key ?? null);
    const single = shown.length === 1 && shown[0].kind !== "pawn" && steps.length > 0;
    const again = pointed && pointed === this.#armed ? t("tap-again") : "";
    const warned = warning(steps, this.#side, !single);
    prompt.detail(
      sentences(warned || (single ? promise(this.#view, steps) : this.#aside), again),
      warned ? "warning" : again ? "urgent" : "plain",
    );
  }

  /** @param {Move | null} move */
  #previewWhole(move) {
    if (!this.#ready) return;
    this.#pointed = null;
    this.#preview();
    if (!move || this.#acted.length > 0) return;
    for (const layer of ["outlook", "options"]) this.#table.board.drawRoutes(layer, []);
    this.#table.board.drawRoutes("preview", move.steps, this.#side);
  }

  /** @param {Branch | null} branch null for the pawn already in hand @param {string} how */
  #tap(branch, how) {
    const { choices } = this.#decision;
    // A finger's second tap can stray past the shield, and would then go to the same target.
    const key = branch?.key ?? this.#decision.pawn?.key ?? "";
    const isDouble =
      how !== "drag" && key === this.#tapped.key && performance.now() - this.#tapped.at < DOUBLE_TAP_MS;
    if (isDouble && (!branch || branch === this.#armed)) return;
    this.#tapped = { key, at: performance.now() };
    if (!branch) {
      // Tapping the pawn again sends it to its only destination, unless that needs a second thought.
      if (choices.length === 1 && !warning(effects(choices[0]), this.#side)) this.#pick(choices[0]);
      return;
    }
    if (how !== "drag" && this.#goesAtOnce(branch)) return void this.#pick(branch, branch.next[0]);
    // A finger cannot hover, so among several destinations a surprising one is shown alone first.
    const steps = branch.kind === "place" && choices.length > 1 ? effects(branch) : [];
    if (how !== "touch" || !this.#surprises(steps) || this.#armed === branch) return void this.#pick(branch);
    this.#pointed = this.#armed = branch;
    this.#preview();
    this.#table.narrator.interrupt(sentences(warning(steps, this.#side), t("tap-again")));
  }

  /** Whether a move needs a second thought. @param {Step[]} steps */
  #surprises(steps) {
    const swapped = steps.find(({ kind }) => kind === "swapped");
    // A tap on the partner's pawn may have been meant to pick it up instead.
    const oddSwap =
      swapped && (this.#isOurs(swapped.pawn ?? "") || steps.some(({ slide }) => slide.length > 0));
    return Boolean(oddSwap || warning(steps, this.#side));
  }

  /** A pawn with only one place to go needs only one tap. @param {Branch} branch */
  #goesAtOnce(branch) {
    return branch.kind === "pawn" && branch.next.length === 1 && !this.#surprises(effects(branch));
  }

  /** @param {string} pawn */
  #isOurs(pawn) {
    return this.#side.some((colour) => colour === splitPawn(pawn).colour);
  }

  /** @param {string | null} pawn */
  #miss(pawn) {
    const { board } = this.#table;
    if (!pawn) {
      if (this.#decision.pawn && this.#decision.alternatives.length > 0) this.back();
      return;
    }
    const { card } = this;
    // The server's reasons are about the pawns as they stood when the turn began.
    const moved = this.#acted.some(({ end }) => end === splitPawn(pawn).place);
    const reason = card && !moved ? this.#view.stuck[pawn]?.[card] : null;
    const words = reason
      ? sentence(reason)
      : this.#isOurs(pawn)
        ? instruction(this.#decision)
        : t("not-your-pawn");
    play("refuse");
    board.refuse(pawn);
    this.#table.bubble(pawn, words);
  }

  /** @param {string} card */
  #pickCard(card) {
    const branch = this.#decision.cards.find((each) => each.card === card);
    if (branch) {
      this.#table.explain(card);
      return void this.#pick(branch);
    }
    const reasons = new Set(Object.values(this.#view.stuck).flatMap((why) => why[card] ?? []));
    const words = sentences(t("hand-card-stuck"), ...[...reasons].slice(0, 2).map(sentence));
    play("refuse");
    this.#table.prompt.detail(words, "urgent");
    this.#table.say(words, words);
  }

  /** @param {Branch[]} branches */
  async #pick(...branches) {
    if (!this.#ready) return;
    // A player who has acted needs no more telling.
    if (branches.length > 0) hush();
    if (branches.some(({ kind }) => kind === "pawn" || kind === "card")) play("select");
    for (const branch of branches) this.#decision.pick(branch);
    const { outcome, steps } = this.#decision;
    if (outcome) return this.#send(outcome.move, outcome.notation, steps);
    if (steps.length !== this.#acted.length || steps.some((step, index) => step !== this.#acted[index])) {
      this.#busy = true;
      this.#withdraw();
      const done = this.#act(steps);
      this.#table.playback.ahead = { notations: [], done };
      const [, grown] = await Promise.all([done, this.#askForParts()]);
      this.#busy = false;
      if (!grown) return this.back();
    }
    if (this.#open) this.offer();
  }

  /** False if they could not be had. */
  async #askForParts() {
    try {
      await this.#decision.askForParts(this.#view.position);
      return true;
    } catch (error) {
      if (this.#open) reportError(error);
      return false;
    }
  }

  /** Brings the board to where these steps leave it. @param {Step[]} steps */
  #act(steps) {
    const { board } = this.#table;
    const continues = this.#acted.every((step, index) => step === steps[index]);
    if (!continues) board.show(this.#view.board);
    const fresh = continues ? steps.slice(this.#acted.length) : steps;
    this.#acted = steps;
    return board.play(fresh, pauseTempo(), play);
  }

  /** @param {Move} move @param {string} notation @param {Step[]} steps */
  async #send(move, notation, steps) {
    const { connection, playback } = this.#table;
    this.#busy = true;
    this.#withdraw();
    if (move.kind !== "pass") this.#table.prompt.tell("");
    const done = this.#act(steps);
    playback.ahead = { notations: [move, ...move.ways].map((way) => way.move), done };
    const objection = await this.#table.coach?.objection(notation, done, this.#closing.signal);
    if (objection) return void ((await this.#startAgain()) && objection());
    const slow = setTimeout(() => this.#open && this.#table.prompt.tell(t("sending-move")), SLOW_ANSWER_MS);
    try {
      await connection.play(notation, this.#view.version);
    } catch (error) {
      reportError(error);
      await done;
      await this.#startAgain();
    } finally {
      clearTimeout(slow);
    }
  }

  /** After a move that was not made. False if the table has moved on. */
  async #startAgain() {
    if (!this.#open) return false;
    this.#table.playback.ahead = null;
    this.playsItself = false;
    this.#decision = new Decision(this.#view);
    await this.#showSettled();
    this.#busy = false;
    this.offer();
    return true;
  }

  /** Plays a whole move, whatever has been picked so far. @param {Move} move */
  play(move) {
    if (this.#ready) this.#send(move, move.move, move.steps);
  }

  draw() {
    const draw = this.#view.moves.find(({ kind }) => kind === "draw");
    if (draw) this.play(draw);
  }

  async back() {
    if (!this.#ready || !this.#decision.canGoBack) return;
    this.#decision.back();
    await this.#showSettled();
    if (this.#open) this.offer();
  }

  /** Puts the board back to where the choices so far leave it. */
  #showSettled() {
    this.#acted = this.#decision.steps;
    this.#table.board.show(this.#view.board);
    return this.#table.board.play(this.#acted, 0);
  }

  /** Moves the keyboard's cursor among the choices. @param {1 | -1} direction */
  moveCursor(direction) {
    if (!this.#ready) return;
    const { options } = this.#decision;
    const from = this.#pointed ? options.indexOf(this.#pointed) : Math.min(0, -direction);
    const index = (from + direction + options.length) % options.length;
    this.#point(options[index]);
    const warned = options[index].kind === "pawn" ? "" : warning(effects(options[index]), this.#side);
    const count = options.length > 1 ? t("cursor-place", { index: index + 1, count: options.length }) : "";
    this.#table.say(sentences(choiceWords(options[index]), warned, count));
  }

  /** Picks what the cursor is on. */
  confirm() {
    const { options } = this.#decision;
    const branch = this.#pointed ?? (options.length === 1 ? options[0] : null);
    if (branch?.card) this.#pickCard(branch.card);
    else if (branch) this.#pick(branch);
    else this.moveCursor(1);
  }
}
