// The analysis board: `#/analysis`, or `#/analysis/POSITION/SEEN`. The address follows every change.

import { framed, pageHead } from "../app/frame.js";
import { ApiError, failedWith } from "../hosts/api.js";
import { getRules } from "../hosts/cached.js";
import { t } from "../i18n/language.js";
import { colourPhrase, rulesTitle, sentence } from "../i18n/words.js";
import { shareDialog } from "../table/social/sharing.js";
import { button, field, toggle } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { analysisRoute, readRoute } from "./address.js";
import { adviceWords, drawAdvice } from "./advice.js";
import { desk, folded } from "./layout.js";
import { chanceList, dangerList, drawDangers } from "./odds.js";
import { Picker } from "./picker.js";
import { Placing } from "./placing.js";
import { Sketch } from "./sketch.js";
import { cardChooser, chooseRules, colourChooser, placeLists, playOn, turnChooser } from "./sketch-forms.js";
import { advice, analyse, askedOf, whyStuck } from "./verdict.js";

/** @import { Analysis } from "../hosts/wire.js" */

const RETRY_MS = 2000;

/** The server's refusal, but for one that speaks of text which the player never typed. @param {unknown} error */
function problemWords(error) {
  const key = error instanceof ApiError && error.key;
  if (key === "position-over") return t("analysis-all-home");
  return key === "position-token-place" ? t("analysis-ice-off-track") : messageOf(error);
}

class AnalysisBoard {
  #root;
  #sketch;
  #placing;
  /** The latest answer, while it fits the sketch. @type {Analysis | null} */
  #analysis = null;
  #danger = false;
  #waiting = false;
  #changes = 0;
  #choosers = h("div", { class: "stack" });
  #lists = h("div", { class: "stack" });
  #heading = h("h2");
  #verdict = h("div", { class: "stack" });
  #dangers = h("div");
  #rules = button("", () => chooseRules(this.#sketch, () => this.#rebuild()));
  #text = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });

  #seen = h("input", { type: "text", placeholder: "1, 7, sorry", autocomplete: "off" });
  #undo = iconButton("undo", t("undo-change"), () => this.#goBack());
  /** The sketch as it has been, and last of all as it is. @type {Sketch[]} */
  #past;
  /** While a move is being tried. @type {Picker | null} */
  #picker = null;
  #retry = 0;

  /** @param {HTMLElement} root @param {Sketch} sketch */
  constructor(root, sketch) {
    this.#root = root;
    this.#sketch = sketch;
    this.#past = [sketch.copy()];
    this.#undo.dataset.repeats = "";
    this.#placing = new Placing(this.#sketch, () => this.#changed());
    const share = async () => {
      const route = analysisRoute(await this.#sketch.write(), this.#sketch.seen);
      return shareDialog(t("analysis-share-title"), t("analysis-share-note"), route);
    };
    const clear = () => {
      this.#sketch.clear();
      this.#changed();
    };
    const head = pageHead(t("analysis"), t("analysis-lead"), [
      button([icon("play"), t("play-from-here")], () => playOn(this.#sketch)),
      button([icon("link"), t("analysis-share")], share),
    ]);
    head.classList.add("compact");
    const setUp = h(
      "div",
      { class: "analysis-set-up" },
      this.#rules,
      this.#undo,
      iconButton("trash", t("analysis-reset"), clear),
    );
    const panels = [
      h("div", { class: "panel stack" }, setUp, this.#choosers),
      h(
        "section",
        { class: "panel stack analysis-verdict" },
        h("div", { role: "status" }, this.#heading),
        this.#verdict,
      ),
      h("div", { class: "panel stack" }, this.#moreControls()),
    ];
    framed(root, t("analysis"), head, desk(this.#placing.element, panels));
    this.#changed();
  }

  #goBack() {
    this.#past.pop();
    this.#sketch = this.#past[this.#past.length - 1].copy();
    this.#rebuild();
  }

  #moreControls() {
    const seen = this.#seen;
    seen.addEventListener("change", () => {
      this.#sketch.seen = seen.value;
      this.#changed();
    });
    this.#text.addEventListener("change", () => this.#read());
    const danger = toggle(t("odds-danger"), t("odds-danger-note"), false, (on) => {
      this.#danger = on;
      this.#showDangers();
    });
    return [
      danger,
      this.#dangers,
      folded(t("analysis-lists"), this.#lists),
      folded(
        t("analysis-as-text"),
        field(t("analysis-discards"), seen),
        field(t("analysis-position"), this.#text),
      ),
    ];
  }

  /** Takes the position that was typed or pasted. */
  async #read() {
    try {
      const { odds } = await analyse(this.#text.value, "");
      this.#sketch = await Sketch.read(odds.position, this.#sketch.seen);
      this.#rebuild();
    } catch (error) {
      this.#text.parentElement?.querySelector(".problem")?.remove();
      this.#text.after(h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }

  /** Other rules need another board. */
  #rebuild() {
    const old = this.#placing.element;
    this.#placing = new Placing(this.#sketch, () => this.#changed());
    old.replaceWith(this.#placing.element);
    this.#changed();
  }

  #draw() {
    const sketch = this.#sketch;
    const changed = () => this.#changed();
    this.#picker?.rest();
    this.#picker?.element.replaceWith(this.#placing.bar);
    this.#picker = null;
    this.#placing.draw();
    // On a phone the answer lies just below the screen.
    const answered = async () => {
      await changed();
      if (this.#analysis?.hint) this.#heading.scrollIntoView({ block: "nearest" });
    };
    refill(
      this.#choosers,
      turnChooser(sketch, changed),
      cardChooser(sketch, answered),
      colourChooser(sketch, changed),
    );
    refill(this.#lists, placeLists(sketch, changed));
    fill(
      this.#rules,
      icon("settings"),
      h("span", null, t("analysis-rules", { rules: rulesTitle(sketch.rules) })),
    );
    this.#seen.value = sketch.seen;
    this.#undo.disabled = this.#past.length < 2;
    this.#text.parentElement?.querySelector(".problem")?.remove();
  }

  async #changed() {
    if (!this.#root.isConnected) return;
    clearTimeout(this.#retry);
    this.#changes += 1;
    if (JSON.stringify(this.#sketch) !== JSON.stringify(this.#past[this.#past.length - 1]))
      this.#past.push(this.#sketch.copy());
    this.#analysis = null;
    this.#draw();
    drawAdvice(this.#placing.board, []);
    this.#showDangers();
    this.#verdict.setAttribute("aria-busy", "true");
    // Until the host has written the address, this is what a reload opens.
    history.replaceState({ sketch: this.#sketch }, "");
    if (this.#waiting) return;
    this.#waiting = true;
    let asked;
    /** @type {Analysis | string} */
    let answer;
    do {
      asked = this.#changes;
      answer = await this.#ask().catch((error) => {
        if (failedWith(error, 0, 429, 503)) this.#retry = setTimeout(() => this.#changed(), RETRY_MS);
        return problemWords(error);
      });
    } while (asked !== this.#changes);
    this.#waiting = false;
    this.#verdict.removeAttribute("aria-busy");
    this.#analysis = typeof answer === "string" ? null : answer;
    this.#report(typeof answer === "string" ? answer : "");
  }

  async #ask() {
    const [changes, before] = [this.#changes, JSON.stringify(this.#sketch)];
    const text = await this.#sketch.write();
    if (changes !== this.#changes || !this.#root.isConnected) return "";
    if (before !== JSON.stringify(this.#sketch)) {
      this.#past[this.#past.length - 1] = this.#sketch.copy();
      this.#draw();
    }
    this.#text.value = text;
    history.replaceState(null, "", `#/${analysisRoute(text, this.#sketch.seen)}`);
    return analyse(text, this.#sketch.seen);
  }

  #showDangers() {
    const dangers = this.#danger ? this.#analysis?.odds.dangers : null;
    drawDangers(this.#placing.board, dangers ?? []);
    fill(this.#dangers, dangers && dangerList(dangers));
  }

  #report(problem = "") {
    const analysis = this.#analysis;
    this.#showDangers();
    if (!analysis) {
      fill(this.#heading, t("analysis-impossible"));
      return fill(this.#verdict, h("p", { class: "problem", role: "alert" }, problem));
    }
    const { hint, odds, options, board } = analysis;
    const chances = chanceList(odds.chances, options.teams);
    if (!hint) {
      const wanted = options.points
        ? t("analysis-choose-cards", { count: this.#sketch.hand_size - this.#sketch.cards.length })
        : t("analysis-choose-card");
      fill(this.#heading, board.turn ? wanted : t("analysis-over"));
      return fill(
        this.#verdict,
        h("div", { class: "row small" }, t("label", { name: t("chance-of-winning") }), chances),
      );
    }
    const moves = hint.options.filter(({ kind }) => kind !== "discard");
    const none = moves.every(({ kind }) => kind === "pass");
    const about = { colour: colourPhrase(this.#sketch.turn), count: none ? 0 : hint.options.length };
    fill(this.#heading, t(hint.shortlist ? "analysis-likeliest" : "analysis-moves", about));
    fill(
      this.#verdict,
      button([icon("play"), t("try-a-move")], () => this.#tryMoves(analysis)),
      advice(hint, this.#sketch.seen, this.#placing.board, { open: true }),
      analysis.moves.some(({ ways }) => ways.length > 0) &&
        h("p", { class: "muted small" }, t("analysis-merged")),
      whyStuck(analysis),
    );
  }

  /** The board takes moves in place of changes, and each gets a ruling. @param {Analysis} analysis */
  #tryMoves(analysis) {
    const { board, bar } = this.#placing;
    const { position } = analysis.odds;
    const ruling = h("div", { class: "stack", role: "status" });
    const picker = new Picker(board, async (move) => {
      const { hint } = await analyse(position, this.#sketch.seen, move);
      if (!hint || picker !== this.#picker) return;
      const tried = askedOf(hint);
      fill(
        ruling,
        h(
          "p",
          null,
          h("strong", null, t("ruling-legal", { same: move === tried.move })),
          " ",
          sentence(tried.text),
        ),
        adviceWords(hint.advice),
        h("p", { class: "small" }, hint.reason),
      );
      await picker.offer({ ...analysis, position });
      drawAdvice(board, tried.steps, "", hint.advice);
      ruling.scrollIntoView({ block: "nearest" });
    });
    const stop = () => {
      this.#draw();
      this.#report();
    };
    this.#picker = picker;
    bar.replaceWith(picker.element);
    drawAdvice(board, []);
    fill(this.#heading, t("try-a-move"));
    fill(this.#verdict, ruling, button(t("try-no-more"), stop), folded(t("choose-from-list"), picker.list));
    this.#verdict.querySelector("button")?.focus({ preventScroll: true });
    return picker.offer({ ...analysis, position });
  }
}

/** @param {HTMLElement} root @param {string[]} params */
export async function show(root, params) {
  const [position, seen] = readRoute(params);
  const unwritten = history.state?.sketch;
  const sketch = unwritten
    ? new Sketch(unwritten, unwritten.seen, await getRules(unwritten.rules))
    : await Sketch.read(position, seen);
  new AnalysisBoard(root, sketch);
}
