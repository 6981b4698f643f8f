// The coach's review of a game: `#/review/ID`, `#/review/ID/GAME`, or an opened record.

import { backToGame, framed, pageHead } from "../app/frame.js";
import { listPlayers, playerCalled } from "../hosts/players.js";
import { OPENED } from "../hosts/records.js";
import { ownTable, startTable } from "../hosts/tables.js";
import { listed, t } from "../i18n/language.js";
import { rulesTitle } from "../i18n/words.js";
import { sideToFace } from "../pages/replay/facing.js";
import { Player } from "../pages/replay/player.js";
import { sealNote, sealWarning } from "../table/fairness.js";
import { button } from "../ui/controls.js";
import { fill, h, loadStyle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { analysisRoute } from "./address.js";
import { adviceWords, drawAdvice, exactly } from "./advice.js";
import { signedPoints } from "./figures.js";
import { gradeChip, mistakes, reports, sameKind, turningPoints } from "./findings.js";
import { graph } from "./graph.js";
import { Lessons } from "./lessons.js";
import { chanceList } from "./odds.js";
import { figures } from "./ranking.js";
import { reviewed } from "./saved-reviews.js";
import { claimsOn } from "./your-play.js";

/** @import { Judgement, Moment, Replay, Review, ReviewLesson } from "../hosts/wire.js" */

loadStyle(new URL("review.css", import.meta.url));

/** @param {number | null} luck */
function luckWords(luck) {
  if (luck === null) return "";
  if (Math.abs(luck) < 0.02) return t("review-ordinary");
  return t(luck > 0 ? "review-lucky" : "review-unlucky", { points: signedPoints(luck) });
}

/** The replay's player, with the lessons before it, the graph over its slider and the coach's word on each move. */
class Reviewer {
  #replay;
  #review;
  #graph;
  #lessons;
  #chances = h("div");
  /** The mistake whose better move is to be on the board. */
  #corrected = 0;
  /** The lesson that the player is making way for. @type {ReviewLesson | null} */
  #yielding = null;

  /** @param {Replay} replay @param {Review} review @param {AbortSignal} signal @param {string} facing */
  constructor(replay, review, signal, facing) {
    this.#replay = replay;
    this.#review = review;
    this.#graph = graph(review, replay.options.teams);
    this.player = new Player(replay, { signal, facing, onStep: (at) => this.#comment(at) });
    this.player.element.classList.add("reviewing");
    this.player.element.querySelector(".player-controls")?.append(this.#graph.element, this.#chances);
    for (const { n, choice } of review.moments) {
      const row = this.player.list.buttons.get(n);
      if (!choice?.better_text || !row) continue;
      row.append(gradeChip(choice));
      row.addEventListener("click", () => this.#goTo(n, true));
    }
    this.#lessons = new Lessons(review, this.player.board, facing, (lesson) => this.#teach(lesson));
    this.player.element.querySelector(".player-side")?.prepend(this.#lessons.element);
    this.#comment(0);
    if (history.state?.at) this.#goTo(history.state.at, history.state.corrected);
    this.#lessons.teach(undefined, this.player.at === 0);
  }

  /** A lesson takes the board, until the player is next moved. @param {ReviewLesson | null} lesson */
  #teach(lesson) {
    this.#yielding = lesson;
    // This halts the player, and `#comment` follows once it has let go of the board.
    this.player.goTo(this.player.at);
  }

  /** Brings a move into sight. @param {number} n @param {boolean} corrected */
  visit(n, corrected) {
    this.#goTo(n, corrected);
    this.player.element.classList.remove("teaching"); // At once, so that the focus can go to the aside.
    this.player.element.scrollIntoView({ block: "start" });
    this.player.aside.tabIndex = -1;
    this.player.aside.focus({ preventScroll: true });
  }

  /** @param {number} n @param {boolean} corrected */
  #goTo(n, corrected) {
    this.#corrected = corrected ? n : 0;
    this.#yielding = null;
    this.player.goTo(n);
  }

  /** The game just before event `n`. @param {number} n */
  #before(n) {
    return this.#replay.events[n - 2] ?? this.#replay;
  }

  /** @param {number} at */
  #comment(at) {
    const { board, aside, element } = this.player;
    const lesson = this.#yielding;
    this.#yielding = null;
    element.classList.toggle("teaching", lesson !== null);
    if (lesson) {
      drawAdvice(board, []);
      return this.#graph.mark(lesson.number);
    }
    this.#lessons.close();
    const moment = this.#review.moments.find(({ n }) => n === at);
    const choice = moment?.choice;
    const focused = aside.contains(document.activeElement) && document.activeElement !== aside;
    if (at !== this.#corrected) this.#corrected = 0;
    this.#graph.mark(moment?.number ?? 0);
    fill(this.#chances, chanceList(moment?.chances ?? this.#review.start, this.#replay.options.teams));
    const better = this.#corrected ? choice : null;
    if (better) board.show(this.#before(at).board);
    drawAdvice(board, better?.better_steps ?? [], t("review-better"), better?.advice);
    if (!moment) fill(aside, h("p", { class: "muted small" }, t("review-how")));
    else if (choice?.better_text) fill(aside, this.#correction(moment, choice));
    else {
      const verdict = choice && (choice.grade === "best" ? t("review-as-good") : t("review-nearly"));
      const remark = h(
        "p",
        { class: "small" },
        choice && gradeChip(choice),
        " ",
        verdict,
        " ",
        luckWords(moment.luck),
      );
      fill(aside, remark, h("div", { class: "row" }, this.#analyseButton()));
    }
    if (focused) aside.querySelector("button")?.focus({ preventScroll: true });
    if (document.activeElement === aside) aside.scrollIntoView({ block: "nearest" });
  }

  /** @param {Moment} moment @param {Judgement} choice */
  #correction(moment, choice) {
    const { n } = moment;
    const shown = this.#corrected === n;
    return h(
      "div",
      { class: "correction small" },
      choice.advice && adviceWords(choice.advice, (colour) => this.#review.names[colour]),
      h(
        "div",
        { class: "row" },
        button(t("review-better-move"), () => this.#goTo(n, !shown), { "aria-pressed": shown }),
        button([icon("undo"), t("try-again")], () => this.#tryAgain(moment), { class: "button primary" }),
        this.#analyseButton(),
      ),
      figures(
        h("p", null, gradeChip(choice), " ", t("review-cost", { points: Math.round(100 * choice.loss) })),
        exactly(choice.better_text, choice.reason),
      ),
    );
  }

  /** A new game from just before the move, against the expert. @param {Moment} moment */
  async #tryAgain({ n, colour }) {
    const { record, board, names } = this.#replay;
    const seats = Object.fromEntries(
      Object.keys(board.pawns).map((each) => [each, each === colour ? "here" : "expert"]),
    );
    const player = playerCalled(await listPlayers(), names[colour]);
    const players = player && { [colour]: player.id };
    return startTable({ record, at: n - 1, seats, players, coach: true, hinted: true });
  }

  /** To the analysis board, at the choice that is on show. Back returns to it. */
  #analyseButton() {
    const analyse = () => {
      const { at } = this.player;
      const { position, seen } = this.#before(at);
      history.replaceState({ at, corrected: this.#corrected === at }, "");
      location.assign(`#/${analysisRoute(position, seen)}`);
    };
    return button([icon("eye"), t("review-analyse")], analyse);
  }
}

/** @param {HTMLElement} root @param {string[]} params @param {AbortSignal} signal */
export async function show(root, params, signal) {
  const waiting = h("p", { role: "status", class: "review-wait" }, icon("bulb"), t("review-waiting"));
  framed(root, t("review"), pageHead(t("review")), waiting);
  const [game, table] = await Promise.all([reviewed(params), ownTable(params[0])]);
  const { replay, review } = game;
  const reviewer = new Reviewer(replay, review, signal, await sideToFace(replay, table));
  const own = params[0] === OPENED && replay.ended ? await claimsOn(game, params.join("/")) : null;
  const rules = h("a", { href: `#/rules/${replay.rules}` }, rulesTitle(replay.rules));
  const actions = [
    backToGame(),
    h("a", { class: "button", href: "#/progress" }, icon("chart"), t("progress")),
  ];
  const head = pageHead(t("review"), [`${listed(Object.values(review.names))} · `, rules], actions);
  head.classList.add("compact");
  const findings = h(
    "div",
    { class: "review-findings" },
    reports(review, own),
    turningPoints(review, (n) => reviewer.visit(n, false)),
    mistakes(review, (n) => reviewer.visit(n, true)),
    sameKind(review),
  );
  framed(root, t("review"), head, sealWarning(replay), reviewer.player.element, sealNote(replay), findings);
}
