// Shows how a game ended. No screen goes on to the next game before it has shown who won the last.

import { t } from "../i18n/language.js";
import { sentences } from "../i18n/words.js";
import { keptAbout, noteAbout } from "../storage/seats.js";
import { motionTempo } from "../storage/settings.js";
import { loaded } from "../ui/dom.js";
import { hush } from "../ui/speech.js";
import { throwConfetti } from "./confetti.js";
import { nextGames, resultPanel, resultWords, waysToStudy } from "./ending.js";
import { play } from "./sounds.js";

/** @import { Finish as Result, StoryLine } from "../hosts/wire.js" */
/** @import { Action } from "./prompt.js" */
/** @import { TableScreen } from "./table.js" */

const READING_MS = 3000;
const ON_A_TELEVISION_MS = 8000;

export class Finish {
  #table;
  /** The game whose result this screen has yet to show for long enough to be read, or 0. */
  #owed;
  #cheered = 0;
  #timer = 0;
  /** @type {Map<number, Promise<StoryLine[]>>} */
  #stories = new Map();
  /** Goes on to the next game, while a result holds it back. @type {(() => void) | null} */
  goOn = null;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    this.#owed = table.tv ? 0 : (keptAbout(table.view.id)?.owed ?? 0);
    // The story can be on its way while the last move is acted out.
    table.connection.on("view", ({ status, game }) => status === "over" && this.#story(game));
  }

  /** @param {number} game */
  #owe(game) {
    clearTimeout(this.#timer);
    this.#owed = game;
    if (!this.#table.tv) noteAbout(this.#table.view.id, { owed: game });
  }

  /** It is asked for once, unless that fails. @param {number} game */
  #story(game) {
    const known = this.#stories.get(game);
    if (known) return known;
    const story = this.#table.connection
      .send("GET tables/{id}/story", { query: { game } })
      .then(({ lines }) => lines);
    this.#stories.set(game, story);
    story.catch(() => this.#stories.delete(game));
    return story;
  }

  /** @param {Result} result */
  async #showPicture(result) {
    const { view, box } = this.#table;
    const [picture, story] = await Promise.all([loaded(import("./picture.js")), this.#story(result.game)]);
    await picture.showPicture(view, box, result, story);
  }

  /** A game has come onto the screen. */
  begin() {
    const { view } = this.#table;
    this.#clear();
    if (view.status === "playing") this.#owe(view.game);
  }

  stop() {
    clearTimeout(this.#timer);
    this.goOn?.();
  }

  #clear() {
    const { stage } = this.#table;
    if (stage.matches(".decided")) hush();
    stage.querySelector(".result")?.remove();
    stage.classList.remove("decided");
  }

  /** The game on the screen is over. */
  show() {
    const { view, prompt, keys, tv, connection } = this.#table;
    const result = view.finishes[view.finishes.length - 1];
    const next = nextGames(connection, () => this.#owe(0));
    const study = waysToStudy(connection);
    /** @type {Action[]} */
    const [picture, back] = [
      { key: "picture", words: t("picture-save"), sign: "picture", act: () => this.#showPicture(result) },
      { key: "sheet", words: t("result-show"), sign: "trophy", act: () => this.show() },
    ];
    // A phone has room for only a few buttons, so most ways to study wait until the board is looked at.
    const close = () => {
      this.#clear();
      prompt.offer([...next.slice(0, 1), back, ...study]);
      keys.focusBoard();
    };
    this.#present(result, tv ? [] : [...next, picture, study[0]], tv ? null : close);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.#owe(0), READING_MS);
  }

  /** If somebody has dealt again before this screen showed the result: shows it, until the player goes on. */
  catchUp() {
    const { view, prompt, moveList, tv } = this.#table;
    const result = view.finishes.find(({ game }) => game === this.#owed && game < view.game);
    if (!result || (result.place > 1 && result.winners.length === 0)) return null;
    clearTimeout(this.#timer);
    return new Promise((resolve) => {
      const act = () => {
        this.goOn = null;
        resolve(null);
      };
      this.goOn = act;
      const words = view.place > 1 ? t("play-on") : t("next-game");
      /** @type {Action} */
      const next = { key: "next-game", words, sign: "play", primary: true, act };
      prompt.headline(result.winners[0] ?? view.seats[0].colour, resultWords(view, result), false);
      this.#present(result, tv ? [] : [next], null);
      moveList.offer([next]);
      if (tv) this.#timer = setTimeout(act, ON_A_TELEVISION_MS);
    });
  }

  /** @param {Result} result @param {Action[]} actions @param {(() => void) | null} onClose */
  #present(result, actions, onClose) {
    const { view, stage, prompt, moveList, narrator, element } = this.#table;
    this.#clear();
    const story = this.#story(result.game);
    const panel = stage.appendChild(resultPanel(view, result, story, onClose));
    stage.classList.add("decided");
    prompt.offer(actions);
    moveList.wait(t("list-game-over"));
    this.#table.setState("over");
    if (result.game !== this.#owed || result.game === this.#cheered) return;
    this.#cheered = result.game;
    this.#table.say(resultWords(view, result), resultWords(view, result));
    story.then(
      (lines) => panel.isConnected && narrator.say(sentences(...lines.map(({ text }) => text))),
      () => {},
    );
    if (result.winners.length === 0) return;
    play("win");
    if (motionTempo()) throwConfetti(element, result.winners);
  }
}
