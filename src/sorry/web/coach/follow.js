// Following a game on a cardboard board: `#/follow`. This browser keeps what was entered, and the host works out the rest.

import { framed, pageHead } from "../app/frame.js";
import { passOn } from "../app/navigation.js";
import { WakeLock } from "../app/wake-lock.js";
import { BoardView } from "../board/board.js";
import { cardChip } from "../board/cards/card.js";
import { symbolIcon } from "../board/symbols.js";
import { failedWith, request } from "../hosts/api.js";
import { openRecord, saveRecord } from "../hosts/records.js";
import { t } from "../i18n/language.js";
import { cardName, colourName, rulesTitle, sentence } from "../i18n/words.js";
import { recall, remember } from "../storage/storage.js";
import { button } from "../ui/controls.js";
import { confirm, reportError } from "../ui/dialog.js";
import { fill, h, loadStyle, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { last } from "../ui/lists.js";
import { drawAdvice } from "./advice.js";
import { countSwitch, formOf, newTally, settle } from "./cardboard.js";
import { cardChips } from "./figures.js";
import { followSetup } from "./follow-setup.js";
import { desk, folded, stand } from "./layout.js";
import { Picker } from "./picker.js";
import { advice, analyse, whyStuck } from "./verdict.js";

/** @import { Followed } from "../hosts/wire.js" */
/** @import { Game } from "./cardboard.js" */

loadStyle(new URL("follow.css", import.meta.url));

/** @returns {Game | null} */
const stored = () => recall("following", null);

/** @param {Game} game */
const follow = (game) => request("POST following", { body: formOf(game) });

class Follower {
  #game;
  #now;
  #board;
  #picker;
  #wakeLock;
  #turn = h("div", { class: "stack" });
  #tools = h("div", { class: "row follow-tools" });
  #advice = h("div", { class: "stack" });
  #league = h("div", { class: "stack" });
  /** Cards may be tapped faster than they are answered. */
  #queue = Promise.resolve();

  /** @param {HTMLElement} root @param {Game} game @param {Followed} now @param {AbortSignal} signal */
  constructor(root, game, now, signal) {
    this.#game = game;
    this.#now = now;
    this.#wakeLock = new WakeLock(signal);
    this.#board = new BoardView({ facing: game.owner, box: now.box, numbered: true });
    this.#picker = new Picker(this.#board, (move) => this.#enter(move));
    const anew = async () => {
      const question = { title: t("follow-new"), text: t("follow-new-warning"), yes: t("follow-new") };
      if (this.#now.wanted === "nothing" || this.#game.entries.length === 0 || (await confirm(question)))
        location.assign("#/follow/new");
    };
    const head = pageHead(t("follow"), rulesTitle(game.rules), [
      h("a", { class: "button", href: `#/rules/${game.rules}` }, icon("book"), t("nav-rules")),
      button([icon("download"), t("download")], () => this.#now.record && saveRecord(this.#now.record)),
      button([icon("plus"), t("follow-new")], anew),
    ]);
    head.classList.add("compact");
    const panel = h(
      "section",
      { class: "panel stack analysis-verdict" },
      this.#turn,
      this.#tools,
      this.#league,
      this.#advice,
      folded(t("choose-from-list"), this.#picker.list),
    );
    framed(root, t("follow"), head, desk(stand(this.#board.element, this.#picker.element), panel));
    this.#draw();
    this.#queue = this.#count();
  }

  /** @param {string[]} entries */
  #enter(...entries) {
    return this.#change((before) => [...before, ...entries]);
  }

  /** @param {(entries: string[]) => string[]} change */
  #change(change) {
    return this.#inTurn(() => this.#keep({ ...this.#game, entries: change(this.#game.entries) }));
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Nothing is kept until the host has accepted it. @param {Game} game */
  async #keep(game) {
    // Another tab has gone further.
    if (JSON.stringify(stored()) !== JSON.stringify(this.#game)) return location.reload();
    this.#now = await follow(game);
    this.#game = game;
    remember("following", game);
    this.#draw();
    await this.#count();
  }

  /** Keeps the league true to the game, also when its end is undone. */
  async #count() {
    const isOver = this.#now.wanted === "nothing";
    const failure = await settle(this.#game, isOver, (tally) => {
      const isLatest = JSON.stringify(stored()) === JSON.stringify(this.#game);
      this.#game = { ...this.#game, tally };
      if (isLatest) remember("following", this.#game);
    }).catch((error) => error);
    const wish = (/** @type {boolean} */ on) =>
      this.#inTurn(() =>
        this.#keep({ ...this.#game, tally: { ...(this.#game.tally ?? newTally()), off: !on } }),
      );
    refill(this.#league, isOver && countSwitch(this.#game, failure, (on) => wish(on).catch(reportError)));
    this.#league.hidden = !this.#league.hasChildNodes();
  }

  /** @param {string} colour */
  #name(colour) {
    return this.#game.names[colour].trim() || colourName(colour);
  }

  #draw() {
    const now = this.#now;
    const { wanted, board, last: move, last_by: lastBy } = now;
    const asked = ["hand", "replacement"].includes(wanted)
      ? this.#game.owner
      : (board.turn ?? board.winners[0]);
    this.#wakeLock.keep(wanted !== "nothing");
    this.#board.show({ ...board, turn: asked });
    this.#board.showPiles(null, now.card ?? move?.card ?? null);
    this.#board.drawRoutes("trail", wanted === "move" ? [] : (move?.steps ?? []));
    drawAdvice(this.#board, []);
    fill(this.#advice);
    if (wanted === "move") this.#picker.offer(now);
    else
      this.#picker.rest(
        move && lastBy ? t("follow-last", { name: this.#name(lastBy), move: move.text }) : "",
      );
    const hand =
      now.hand.length > 0 &&
      h("p", { class: "row small" }, t("label", { name: t("hand") }), cardChips(now.hand));
    const heading = h("h2", { "aria-live": "polite" }, symbolIcon(asked), " ", this.#question(asked));
    const jumps =
      wanted === "card"
        ? now.moves.map(({ move, text }) => button(sentence(text), () => this.#enter(move)))
        : [];
    const undo = button(
      icon("undo"),
      () => this.#change((entries) => entries.slice(0, last(entries) === "hint" ? -2 : -1)),
      {
        class: "icon-button",
        "aria-label": t("undo-change"),
        disabled: this.#game.entries.length === 0,
        "data-key": "undo",
      },
    );
    refill(
      this.#turn,
      h("div", { class: "follow-question" }, heading, undo),
      !["move", "nothing"].includes(wanted) && this.#cardKeys(),
      jumps,
      hand,
    );
    const mayAsk = now.moves.length > 0 && (!now.options.points || board.turn === this.#game.owner);
    refill(
      this.#tools,
      mayAsk && button([icon("bulb"), t("coach-hint")], () => this.#hint()),
      ["card", "replacement"].includes(wanted) &&
        now.seen &&
        button(t("follow-shuffled"), () => this.#enter("shuffle")),
      wanted === "nothing" &&
        button([icon("chart"), t("review")], () => openRecord(now.record ?? "", "review"), {
          class: "button primary",
        }),
    );
  }

  /** @param {string} colour */
  #question(colour) {
    const { wanted, options, board, scores } = this.#now;
    const name = this.#name(colour);
    if (wanted !== "nothing")
      return t("follow-ask", { name, what: wanted === "card" && options.points ? "played" : wanted });
    const result = t("game-won", {
      names: board.winners.map((each) => this.#name(each)),
      count: board.winners.length,
    });
    return scores
      ? t("replay-result-with-points", { result, points: scores[colour] })
      : t("replay-result", { result });
  }

  #cardKeys() {
    const keys = Object.entries(this.#now.cards_left).map(([card, left]) => {
      const about = {
        "aria-label": t("follow-card", { name: cardName(card), count: left }),
        "data-key": `card-${card}`,
        "data-left": left,
      };
      const onclick = () => this.#enter(`card ${card}`).catch(reportError);
      return h("button", { type: "button", onclick, ...about }, cardChip(card), h("small", null, left));
    });
    return h("div", { class: "card-keys" }, keys);
  }

  async #hint() {
    const now = this.#now;
    const analysis = await analyse(now.position, now.seen);
    if (now !== this.#now || !analysis.hint) return;
    if (last(this.#game.entries) !== "hint") await this.#enter("hint");
    if (now.position !== this.#now.position) return;
    const nameOf = (/** @type {string} */ colour) => this.#name(colour);
    fill(this.#advice, advice(analysis.hint, now.seen, this.#board, { nameOf }), whyStuck(analysis));
    this.#advice.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, [page], signal) {
  const game = stored();
  let problem = null;
  try {
    if (game && page !== "new") return void new Follower(root, game, await follow(game), signal);
  } catch (error) {
    if (!failedWith(error, 422)) throw error;
    problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
  }
  const start = async (/** @type {Game} */ form) => {
    await follow(form);
    remember("following", form);
    passOn("#/follow");
  };
  const back =
    game && !problem && h("a", { class: "button", href: "#/follow" }, icon("back"), t("back-to-game"));
  framed(
    root,
    t("follow"),
    pageHead(t("follow"), t("follow-lead"), back),
    problem,
    await followSetup(game, start),
  );
}
