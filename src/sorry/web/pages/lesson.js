// A first game that teaches: `#/learn`, or `#/learn/STEP`. A hand points at each thing to tap, so nothing need be read.

import { fullScreen } from "../app/frame.js";
import { BoardView } from "../board/board.js";
import { splitPawn } from "../board/geometry.js";
import { request } from "../hosts/api.js";
import { lookUp, t } from "../i18n/language.js";
import { languageButton } from "../i18n/language-switch.js";
import { sentences } from "../i18n/words.js";
import { motionTempo, pauseTempo } from "../storage/settings.js";
import { throwConfetti } from "../table/confetti.js";
import { play, wakeSound } from "../table/sounds.js";
import { button } from "../ui/controls.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { icon, iconButton, iconLink } from "../ui/icons.js";
import { hasVoice, hush, readsAloud, setReadAloud, speak, spoken } from "../ui/speech.js";
import { playShortGame } from "./quick-games.js";

/** @import { Target } from "../board/targets.js" */
/** @import { Lesson, LessonStep, Step } from "../hosts/wire.js" */

loadStyle(new URL("lesson.css", import.meta.url));

// Slow enough to count along.
const TEMPO = 1.8;
const ADMIRING_MS = 1500;

class LessonScreen {
  #lesson;
  #signal;
  #board;
  #dots = h("div", { class: "lesson-dots", role: "img" });
  #words = h("p", { class: "lesson-words" });
  #announced = h("p", { class: "visually-hidden", role: "status" });
  #actions = h("div", { class: "lesson-actions" });
  #speaker = iconButton("speech", t("read-aloud"), () => this.#flipSpeech());
  /** Does what the hand points at, for a keyboard or a screen reader. */
  #proceed = () => {};

  /** @param {Lesson} lesson @param {AbortSignal} signal */
  constructor(lesson, signal) {
    this.#lesson = lesson;
    this.#signal = signal;
    this.#board = new BoardView({ box: lesson.box });
    const goOn = { type: "button", class: "button lesson-go-on", onclick: () => this.#proceed() };
    fill(this.#actions, h("button", goOn, t("lesson-go-on")));
    this.element = h(
      "div",
      { class: "lesson", "data-colour": "red" },
      h("h1", { class: "visually-hidden" }, t("home-learn")),
      h(
        "div",
        { class: "lesson-bar" },
        iconLink("home", t("first-screen"), "#/"),
        this.#dots,
        this.#speaker,
        languageButton(),
      ),
      h("div", { class: "lesson-board" }, this.#board.element),
      h("div", { class: "lesson-guide panel" }, this.#words, this.#actions),
      this.#announced,
    );
    for (const type of ["pointerup", "keydown"]) document.addEventListener(type, wakeSound, { signal });
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => this.#showSpeaker(), { signal });
  }

  #showSpeaker() {
    this.#speaker.hidden = !hasVoice();
    this.#speaker.setAttribute("aria-pressed", String(readsAloud(true)));
  }

  #flipSpeech() {
    setReadAloud(this.#speaker.getAttribute("aria-pressed") !== "true", true);
    this.#say(this.#words.textContent ?? "");
  }

  /** It is either spoken or left to a screen reader. @param {string} words */
  #say(words) {
    if (this.#signal.aborted) return;
    this.#words.textContent = words;
    this.#showSpeaker();
    hush();
    if (readsAloud(true)) speak(words);
    else this.#announced.textContent = words;
  }

  /** Points at one thing, and waits until it is tapped. @param {Omit<Target, "key">} target @param {string} words @param {string} [held] */
  async #ask(target, words, held) {
    this.#say(words);
    await new Promise((resolve) => {
      this.#proceed = () => resolve(null);
      /** @type {Target[]} */
      const inHand = held
        ? [{ key: "held", kind: "pawn", where: held, selected: true, draggable: true }]
        : [];
      this.#board.offer({
        targets: [{ key: target.kind, ...target }, ...inHand],
        beckon: true,
        onPick: (picked, how) => (picked.key !== "held" || how !== "drag") && this.#proceed(),
        onMiss: (pawn) => {
          play("refuse");
          if (pawn) this.#board.refuse(pawn);
          this.#say(words);
        },
      });
    });
    hush();
    this.#board.offer({ targets: [] });
  }

  /** @param {Step} step @param {string} words @param {boolean} isSplit only the first part of a split has a place to choose */
  async #move(step, words, isSplit) {
    const pawn = step.pawn ?? "";
    const where = `${splitPawn(pawn).colour}:${step.to}`;
    this.#board.drawRoutes("preview", [step]);
    await this.#ask({ kind: "pawn", where: pawn }, words);
    if (isSplit) {
      play("select");
      await this.#ask({ kind: "place", where }, t("lesson-place"), pawn);
    }
    this.#board.drawRoutes("preview", []);
    await this.#board.play(
      [step],
      TEMPO * pauseTempo(),
      (cue, count) => this.#signal.aborted || play(cue, count),
    );
  }

  /** @param {LessonStep} step @param {boolean} isFirst */
  async #teach({ name, board, move, after }, isFirst) {
    const card = board.card ?? "";
    this.#board.show(board);
    this.#board.showPiles(null, null);
    await this.#ask({ kind: "pile" }, sentences(isFirst && t("lesson-welcome"), t("lesson-draw")));
    play("card");
    await this.#board.turnOver(card, motionTempo());
    this.#board.showPiles(null, card);
    for (const [index, step] of move.steps.entries())
      await this.#move(
        step,
        index ? t("lesson-other-pawn") : sentences(lookUp(`lesson-${name}`), t("lesson-pawn")),
        index + 1 < move.steps.length,
      );
    this.#board.show({ ...after, turn: board.turn });
    this.#say(lookUp(`lesson-${name}-done`));
    await Promise.all([spoken(), new Promise((wake) => setTimeout(wake, ADMIRING_MS * pauseTempo()))]);
  }

  /** @param {number} reached how many steps are done */
  #showProgress(reached) {
    const { length: count } = this.#lesson.steps;
    fill(
      this.#dots,
      Array.from({ length: count }, (_, index) =>
        h("i", { class: index < reached ? "done" : index === reached ? "now" : null }),
      ),
    );
    this.#dots.setAttribute(
      "aria-label",
      t("lesson-progress", { number: Math.min(reached + 1, count), count }),
    );
    history.replaceState(null, "", `#/learn/${reached + 1}`);
  }

  /** @param {number} first */
  async run(first) {
    const { steps } = this.#lesson;
    for (let index = first; index <= steps.length && !this.#signal.aborted; index += 1) {
      this.#showProgress(index);
      if (index < steps.length) await this.#teach(steps[index], index === 0);
      else this.#finish();
    }
  }

  #finish() {
    const { steps } = this.#lesson;
    const focused = this.#actions.contains(document.activeElement);
    const playGame = button([icon("play"), t("lesson-play")], playShortGame, { class: "button primary big" });
    this.element.classList.add("finished");
    this.#board.show({ ...steps[steps.length - 1].after, turn: null });
    fill(
      this.#actions,
      playGame,
      h("a", { class: "button", href: "#/learn" }, icon("undo"), t("lesson-again")),
    );
    if (focused) playGame.focus();
    this.#say(t("lesson-finished"));
    play("win");
    if (motionTempo()) throwConfetti(this.element, ["red"]);
  }
}

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, [step], signal) {
  const lesson = await request("GET lesson");
  if (signal.aborted) return;
  const screen = new LessonScreen(lesson, signal);
  document.title = `${t("home-learn")} · Sorry!`;
  fullScreen(root).append(screen.element);
  screen.run(Math.min(Math.max(Number.parseInt(step, 10) || 1, 1), lesson.steps.length + 1) - 1);
}
