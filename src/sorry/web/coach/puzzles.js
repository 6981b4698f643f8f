// Find the best move: `#/puzzles` for the shipped ones, and `#/puzzles/mine/PLAYER` for somebody's own mistakes.

import { framed, pageHead } from "../app/frame.js";
import { BoardView } from "../board/board.js";
import { symbolIcon } from "../board/symbols.js";
import { request } from "../hosts/api.js";
import { lookUp, t } from "../i18n/language.js";
import { colourPhrase, rulesTitle } from "../i18n/words.js";
import { fingerprint } from "../storage/fingerprint.js";
import { recall, remember } from "../storage/storage.js";
import { button, dropdown, field } from "../ui/controls.js";
import { reportError } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { analysisRoute } from "./address.js";
import { cardChips } from "./figures.js";
import { desk, stand } from "./layout.js";
import { Picker } from "./picker.js";
import { advice, analyse, isRight, puzzleAids } from "./verdict.js";
import { partsOf, playersAndParts } from "./your-play.js";

/** @import { Stakes } from "../hosts/wire.js" */
/** @import { Part } from "./your-play.js" */
/** @typedef {{id: string, position: string, seen: string, theme: string, level?: number, match?: Stakes | null}} Puzzle */
/** `due` has the puzzles that were missed, and after how many answers each returns. @typedef {{answers: number, solved: string[], due: Record<string, number>}} Marks */

const OTHERS_BETWEEN = 3;

/** @returns {Marks} */
const marks = () => recall("puzzles", { answers: 0, solved: [], due: {} });

/** @param {string} id @param {boolean} right */
function mark(id, right) {
  const {
    answers,
    solved,
    due: { [id]: _before, ...due },
  } = marks();
  remember("puzzles", {
    answers: answers + 1,
    solved: right ? [...new Set([...solved, id])] : solved,
    due: right ? due : { ...due, [id]: answers + 1 + OTHERS_BETWEEN },
  });
}

/** A missed one whose turn has come, or else a new one, or else any that is still unsolved. @param {Puzzle[]} puzzles */
function nextOf(puzzles) {
  const { answers, solved, due } = marks();
  const open = puzzles.filter(({ id }) => !solved.includes(id));
  const missed = open.filter(({ id }) => id in due).sort((a, b) => due[a.id] - due[b.id]);
  return missed.find(({ id }) => due[id] <= answers) ?? open.find(({ id }) => !(id in due)) ?? missed[0];
}

/** The costliest first. @param {Part[]} parts @returns {Puzzle[]} */
const ownPuzzles = (parts) =>
  parts
    .flatMap(({ id, choices, performance }) =>
      performance.mistakes.map(({ kind, loss }, index) => ({
        ...choices[index],
        id: fingerprint(`${id} ${index}`),
        theme: kind,
        loss,
      })),
    )
    .sort((a, b) => b.loss - a.loss);

class Practice {
  #stand = stand(null, null);
  #panel = h("section", { class: "panel stack analysis-verdict" });
  #tally = h("p", { class: "muted small" });
  #all;
  #filter = { theme: "", level: 0 };
  #asked = 0;

  /** @param {HTMLElement} root @param {Puzzle[]} all @param {HTMLElement} sources @param {string} theme */
  constructor(root, all, sources, theme) {
    this.#all = all;
    const themes = [...new Set(all.map((each) => each.theme))].map((value) => ({
      value,
      label: lookUp(`theme-${value}`),
    }));
    if (themes.some(({ value }) => value === theme)) this.#filter.theme = theme;
    /** @type {(change: object) => void} */
    const narrow = (change) => {
      Object.assign(this.#filter, change);
      this.next().catch(reportError);
    };
    const everyTheme = [
      { value: "", label: t("puzzles-any") },
      ...themes.sort((a, b) => a.label.localeCompare(b.label)),
    ];
    const levels = [t("puzzles-any"), ...[1, 2, 3].map((level) => t("puzzle-level", { level }))].map(
      (label, value) => ({ value, label }),
    );
    const filters = h(
      "div",
      { class: "panel stack" },
      sources,
      field(
        t("puzzles-theme"),
        dropdown(everyTheme, this.#filter.theme, (theme) => narrow({ theme })),
      ),
      all[0]?.level &&
        field(
          t("puzzles-level"),
          dropdown(levels, 0, (level) => narrow({ level })),
        ),
      this.#tally,
    );
    const head = pageHead(t("puzzles"), t("door-puzzles-note"));
    head.classList.add("compact");
    framed(root, t("puzzles"), head, desk(this.#stand, this.#panel, filters));
  }

  get #chosen() {
    const { theme, level } = this.#filter;
    return this.#all.filter(
      (each) => each.theme === (theme || each.theme) && each.level === (level || each.level),
    );
  }

  #count() {
    const { solved } = marks();
    const chosen = this.#chosen;
    fill(
      this.#tally,
      t("puzzles-solved", {
        solved: chosen.filter(({ id }) => solved.includes(id)).length,
        count: chosen.length,
      }),
    );
  }

  async next() {
    const asked = ++this.#asked;
    const puzzle = nextOf(this.#chosen);
    this.#count();
    if (!puzzle) {
      fill(this.#stand);
      return fill(this.#panel, h("h2", null, t(this.#chosen.length > 0 ? "puzzles-done" : "puzzles-none")));
    }
    const analysis = await analyse(puzzle.position, puzzle.seen);
    if (asked !== this.#asked) return;
    const turn = analysis.board.turn ?? "red";
    const board = new BoardView({ facing: turn, box: analysis.box, numbered: true });
    const picker = new Picker(board, async (move) => {
      const { hint } = await analyse(puzzle.position, puzzle.seen, move, puzzle.match);
      if (!hint || asked !== this.#asked) return;
      const right = isRight(hint);
      mark(puzzle.id, right);
      this.#count();
      board.show(analysis.board);
      picker.rest(t(right ? "puzzle-right" : "puzzle-wrong"));
      const onward = button([t("puzzle-next"), icon("next")], () => this.next(), { class: "button primary" });
      picker.element.append(onward);
      fill(
        this.#panel,
        h("h2", null, lookUp(`theme-${puzzle.theme}`)),
        advice(hint, puzzle.seen, board, { match: puzzle.match }),
        h("p", { class: "small" }, lookUp(`moral-${puzzle.theme}`)),
        h("a", { class: "button", href: `#/${analysisRoute(puzzle.position, puzzle.seen)}` }, t("analysis")),
      );
      onward.focus({ preventScroll: true });
      this.#panel.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
    const { card } = analysis.board;
    const cards = card ? [card] : analysis.hand;
    const focused = this.#stand.contains(document.activeElement);
    board.showPiles(null, card);
    fill(this.#stand, ...stand(board.element, picker.element).children);
    const heading = h(
      "h2",
      { tabindex: -1 },
      symbolIcon(turn),
      " ",
      t("puzzle-task", { colour: colourPhrase(turn) }),
    );
    const rules = /rules=(\S+)/.exec(puzzle.position)?.[1] ?? "classic";
    fill(
      this.#panel,
      heading,
      h("p", { class: "row" }, cardChips(cards), h("span", { class: "muted small" }, rulesTitle(rules))),
      puzzleAids(analysis, picker.list),
    );
    if (focused) heading.focus({ preventScroll: true });
    await picker.offer({ ...analysis, position: puzzle.position });
  }
}

/** @param {HTMLElement} root @param {string[]} params */
export async function show(root, [source, person = "", theme = ""]) {
  const people = (await playersAndParts()).filter(({ parts }) => parts.some(({ hidden }) => !hidden));
  const mine = source === "mine";
  const puzzles = mine
    ? ownPuzzles(people.some(({ id }) => id === person) ? await partsOf(person) : [])
    : (await request("GET puzzles")).puzzles.map((each) => ({ ...each, id: fingerprint(each.position) }));
  const routes = people.map(({ id, name }) => ({
    value: `#/puzzles/mine/${id}`,
    label: name ? t("puzzles-of", { name }) : t("puzzles-mine"),
  }));
  const sources = dropdown(
    [{ value: "#/puzzles", label: t("puzzles-shipped") }, ...routes],
    mine ? `#/puzzles/mine/${encodeURIComponent(person)}` : "#/puzzles",
    (route) => location.assign(route),
  );
  const more = h("a", { class: "button", href: "#/progress" }, icon("chart"), t("progress"));
  await new Practice(
    root,
    puzzles,
    h("div", { class: "stack" }, field(t("puzzles-source"), sources), people.length === 0 && more),
    theme,
  ).next();
}
