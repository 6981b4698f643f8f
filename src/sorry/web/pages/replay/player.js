// Steps through a game, move by move: a board, buttons, a slider and the list of moves.

import { carry } from "../../app/navigation.js";
import { BoardView } from "../../board/board.js";
import { cardChip } from "../../board/cards/card.js";
import { symbolIcon } from "../../board/symbols.js";
import { t } from "../../i18n/language.js";
import { COLOURS, cardName, colourName, outcome } from "../../i18n/words.js";
import { pauseTempo } from "../../storage/settings.js";
import { fill, h, loadStyle } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { last } from "../../ui/lists.js";
import { Moves } from "./moves.js";

/** @import { Colour } from "../../hosts/types.js" */
/** @import { Replay } from "../../hosts/wire.js" */

loadStyle(new URL("player.css", import.meta.url));

const PAUSE_MS = 900;
const SHORTEST_PAUSE_MS = 150;

export class Player {
  /** How many events have happened: 0 is the opening position. */
  at = 0;
  /** An empty place under the buttons, for what the host screen has to say about this moment. */
  aside = h("div", { class: "player-aside" });

  #replay;
  #onStep;
  /** Where stepping halts. Drawing a card is shown together with the move that plays it. */
  #stops;
  /** Rises with each change of moment, so that an animation can tell that it has been overtaken. */
  #journey = 0;
  #acting = Promise.resolve();
  #playing = false;
  #caption = h("div", { class: "player-caption", role: "status" });
  #hands = h("ul", { class: "player-hands plain-list" });
  #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("replay-slider") });
  #playButton = iconButton("play", t("replay-play"), () => this.#setPlaying(!this.#playing));

  /**
   * @param {Replay} replay
   * @param {object} host
   * @param {AbortSignal} host.signal ends the playing and the keys
   * @param {Colour} [host.facing]
   * @param {(at: number) => void} [host.onStep] called when a moment has been drawn, but for the opening
   */
  constructor(replay, { signal, facing, onStep = () => {} }) {
    const { events, box } = replay;
    this.#replay = replay;
    this.#onStep = onStep;
    const moves = events.filter(({ kind, n }) => kind !== "draw" || n === events.length);
    this.#stops = [0, ...moves.map(({ n }) => n)];
    this.board = new BoardView({
      facing: facing ?? COLOURS.find((each) => replay.board.pawns[each]),
      box,
      numbered: true,
    });
    this.list = new Moves(
      moves,
      (colour) => this.nameOf(colour),
      (n) => this.goTo(n),
    );

    this.#slider.max = String(moves.length);
    this.#slider.addEventListener("input", () => this.goTo(this.#stops[this.#slider.valueAsNumber]));
    const buttons = [
      iconButton("first", t("replay-first"), () => this.goTo(0)),
      iconButton("back", t("replay-previous"), () => this.#back()),
      this.#playButton,
      iconButton("next", t("replay-next"), () => this.#forward()),
      iconButton("last", t("replay-last"), () => this.goTo(events.length)),
    ];
    const controls = h(
      "div",
      { class: "player-controls", "data-repeats": true },
      h("div", { class: "player-buttons" }, buttons),
      this.#slider,
    );
    this.element = h(
      "div",
      { class: "player", "data-layout": "player" },
      h("div", { class: "player-board" }, this.board.element),
      h(
        "div",
        { class: "player-side panel" },
        controls,
        this.#caption,
        this.aside,
        this.#hands,
        this.list.element,
      ),
    );
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#setPlaying(false));
    this.#describe();
    this.#draw();
    const before = carry("move", () => this.at);
    if (before) this.goTo(before);
  }

  /** The position now, as text. */
  get position() {
    return (this.#replay.events[this.at - 1] ?? this.#replay).position;
  }

  /** The pawns now, and whose turn it is. */
  get layout() {
    return (this.#replay.events[this.at - 1] ?? this.#replay).board;
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    return this.#replay.names[colour] || colourName(colour);
  }

  /**
   * Shows the moment after event `at`, at once.
   * @param {number} at
   */
  goTo(at) {
    this.#setPlaying(false);
    this.#moveTo(at, false);
  }

  #back() {
    this.goTo(last(this.#stops, (stop) => stop < this.at) ?? 0);
  }

  #forward() {
    this.#setPlaying(false);
    this.#advance();
  }

  async #advance() {
    const next = this.#stops.find((stop) => stop > this.at);
    if (next !== undefined) await this.#moveTo(next, true);
  }

  /**
   * @param {number} at
   * @param {boolean} acted whether the move is acted out
   */
  #moveTo(at, acted) {
    const journey = ++this.#journey;
    const current = () => journey === this.#journey;
    this.at = at;
    this.#describe();
    this.board.hurry();
    this.board.calm();
    this.#acting = this.#acting.then(async () => {
      const { events, options } = this.#replay;
      const event = events[at - 1];
      if (acted && current()) {
        this.#draw(at - 1);
        this.board.drawRoutes("trail", []);
        if (event.card) await this.board.turnOver(event.card, pauseTempo(), !options.points);
        this.board.showPiles(null, event.card ?? this.#cardAt(at));
        if (current()) await this.board.play(event.steps, pauseTempo());
      }
      if (!current()) return;
      this.#draw();
      this.#onStep(at);
    });
    return this.#acting;
  }

  /** @param {number} at */
  #cardAt(at) {
    return last(this.#replay.events, ({ n, card }) => n <= at && card)?.card ?? null;
  }

  #draw(at = this.at) {
    const event = this.#replay.events[at - 1];
    // The side that is lit is that of the move being described, not of the next one.
    this.board.show(event ? { ...event.board, turn: event.colour } : this.#replay.board);
    this.board.showPiles(null, this.#cardAt(at));
    this.board.drawRoutes("trail", event?.steps ?? []);
  }

  #describe() {
    const { events, board, scores, ended } = this.#replay;
    const event = events[this.at - 1];
    const number = this.#stops.findIndex((stop) => stop >= this.at);
    const count = t("replay-progress", { number, count: this.#stops.length - 1 });
    const { winners } = this.layout;
    const colour = event?.colour ?? board.turn ?? winners[0];
    const card = event?.card && cardChip(event.card);
    const result = outcome(this.#replay, (each) => this.nameOf(each));
    this.#caption.dataset.colour = colour;
    fill(
      this.#caption,
      h(
        "p",
        { class: "row" },
        symbolIcon(colour),
        h("bdi", null, this.nameOf(colour)),
        card,
        h("span", { class: "muted small" }, count),
      ),
      h("p", null, event?.text ?? t("replay-ready")),
      ended !== null &&
        this.at === events.length &&
        h(
          "p",
          { class: "player-result" },
          icon(winners.length > 0 ? "trophy" : "stop"),
          scores
            ? t("replay-result-with-points", { result, points: scores[winners[0]] })
            : t("replay-result", { result }),
        ),
    );
    // The hands from which the move on show was chosen.
    const held = Object.entries((events[this.at - 2] ?? this.#replay).hands).map(([owner, cards]) =>
      h(
        "li",
        null,
        symbolIcon(owner),
        h(
          "span",
          { class: "visually-hidden" },
          t("label", { name: this.nameOf(owner) }),
          cards.map(cardName).join(", "),
        ),
        cards.map((each) => cardChip(each)),
      ),
    );
    fill(this.#hands, held);
    this.#slider.value = String(number);
    this.#slider.setAttribute("aria-valuetext", count);
    this.list.mark(this.#stops[number]);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.#playing) return;
    this.#playing = playing;
    const label = playing ? t("replay-pause") : t("replay-play");
    fill(this.#playButton, icon(playing ? "pause" : "play"));
    this.#playButton.title = label;
    this.#playButton.setAttribute("aria-label", label);
    if (playing) this.#playThrough();
  }

  async #playThrough() {
    const end = this.#replay.events.length;
    if (this.at === end) this.#moveTo(0, false);
    while (this.at < end) {
      const acted = this.#advance();
      const journey = this.#journey;
      await acted;
      await new Promise((wake) => setTimeout(wake, Math.max(SHORTEST_PAUSE_MS, PAUSE_MS * pauseTempo())));
      if (!this.#playing || journey !== this.#journey) return;
    }
    this.#setPlaying(false);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const elsewhere =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (elsewhere || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = {
      ArrowLeft: () => this.#back(),
      ArrowRight: () => this.#forward(),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.#replay.events.length),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
