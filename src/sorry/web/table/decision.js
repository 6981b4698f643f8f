// A turn as a tree of small choices, grown from the steps of the moves that the server offers.
// Every branch ends in a legal move, so only the parts of a 7 that can be completed are ever offered.
// Where a 7 has too many splits to send, the tree grows a part at a time.

import { splitPawn } from "../board/geometry.js";
import { request } from "../hosts/api.js";
import { t } from "../i18n/language.js";

/** @import { View } from "../hosts/types.js" */
/** @import { Move, Part, Step } from "../hosts/wire.js" */
/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {"draw" | "card" | "pawn" | "place" | "fire" | "ice" | "escort" | "button"} kind
 * @property {string} [where] a pawn, or a colour and a place
 * @property {string} [card]
 * @property {string} [words] a button's
 * @property {string} [picture] a button's
 * @property {Step[]} steps what it does on the board
 * @property {boolean} [implied] goes without saying when it has no alternative
 */
/** @typedef {Choice & {next: Branch[], move?: Move, notation?: string, part?: Part}} Branch */

/** @param {string} key @param {string} words @param {Partial<Choice>} [more] @returns {Choice} */
const button = (key, words, more) => ({ key, kind: "button", words, steps: [], implied: true, ...more });

/** @param {boolean} moved whether a pawn has */
const finish = (moved) =>
  button("finish", moved ? t("button-no-escort") : t("button-pass"), { picture: "pass" });

/** @param {string} card @returns {Choice} */
const cardChoice = (card) => ({ key: `card-${card}`, kind: "card", card, steps: [] });

/** @param {Move} move */
const isSplit = ({ steps }) => steps.filter(({ kind }) => kind === "forward").length > 1;

/** @param {Step} step */
const movesToken = ({ kind }) => kind === "fire" || kind === "ice";

/** @param {Step | undefined} step @returns {Choice} */
function tokenChoice(step) {
  if (!step) return button("leave-fire", t("button-leave-fire"), { picture: "pass" });
  if (!step.pawn) return button("ice-middle", t("button-ice-to-middle"), { picture: "ice", steps: [step] });
  const kind = step.kind === "ice" ? "ice" : "fire";
  return { key: `${kind}-${step.pawn}`, kind, where: step.pawn, steps: [step] };
}

/** @param {Step} step @param {Step | undefined} following @returns {Choice[]} */
function pawnChoices(step, following) {
  const pawn = step.pawn ?? "";
  if (step.kind === "swapped") return [];
  if (step.kind === "escort") return [{ key: `escort-${pawn}`, kind: "escort", where: pawn, steps: [step] }];
  const where = `${splitPawn(pawn).colour}:${step.to}`;
  // An 11 may reach the same square by a swap or by a bump, so how to get there is a choice too.
  const manner =
    step.kind === "swap" && following
      ? button("swap", t("button-swap"), { picture: "swap", steps: [step, following] })
      : button("go", t("button-bump"), { picture: "bump", steps: [step] });
  return [
    { key: `pawn-${pawn}`, kind: "pawn", where: pawn, steps: [] },
    { key: `place-${where}`, kind: "place", where, steps: [] },
    manner,
  ];
}

/** @param {Move} move @param {Step[]} steps @param {boolean} fromHand
 * @param {boolean} hasToken whether any move with this card moves a token
 * @returns {Choice[]} */
function choicesFor(move, steps, fromHand, hasToken) {
  if (move.kind === "draw") return [{ key: "draw", kind: "draw", steps: [] }];
  const card = fromHand && move.card ? [cardChoice(move.card)] : [];
  const token = steps.find(movesToken);
  const pawns = steps.flatMap((step, index) => (step === token ? [] : pawnChoices(step, steps[index + 1])));
  const last =
    move.kind === "discard"
      ? button("discard", t("button-discard"), { picture: "pass", implied: false })
      : finish(pawns.length > 0);
  return [...card, ...(hasToken && move.kind !== "discard" ? [tokenChoice(token)] : []), ...pawns, last];
}

/** Adds any of these choices that the tree lacks. @param {Branch} from @param {Choice[]} choices @returns {Branch} the last */
function grow(from, choices) {
  let branch = from;
  for (const choice of choices) {
    const known = branch.next.find(({ key }) => key === choice.key);
    branch = known ?? branch.next[branch.next.push({ ...choice, next: [] }) - 1];
  }
  return branch;
}

/** @param {Branch} from @param {Part[]} parts */
function addParts(from, parts) {
  for (const part of parts) {
    const branch = Object.assign(grow(from, pawnChoices(part.step, undefined)), { part });
    for (const move of part.moves) {
      const escorts = move.steps.filter(({ kind }) => kind === "escort");
      const choices = escorts.flatMap((step) => pawnChoices(step, undefined));
      Object.assign(grow(branch, [...choices, finish(true)]), { move, notation: move.move });
    }
  }
}

/** A part that has steps left, whose next parts are not known yet. The move may also end with it. @param {Branch} branch */
const isUnfinished = ({ part, next }) => Boolean(part?.left) && !next.some(({ kind }) => kind === "pawn");

/** Follows the choices that go without saying. @param {Branch} branch @returns {Branch[]} it, and those */
function withImplied(branch) {
  const [only] = branch.next;
  const follows = branch.next.length === 1 && only.implied && !isUnfinished(branch);
  return follows ? [branch, ...withImplied(only)] : [branch];
}

/** Everything that picking a branch may do at once, for a preview. @param {Branch} branch @returns {Step[]} */
export function effects(branch) {
  if (branch.kind === "pawn" || branch.kind === "place") return branch.next.flatMap(effects);
  return branch.kind === "card" ? [] : branch.steps;
}

export class Decision {
  /** @type {Branch} */
  #root = { key: "", kind: "button", steps: [], next: [] };
  /** The player's own picks so far. @type {Branch[]} */
  #picks = [];

  /** @param {Pick<View, "moves" | "parts" | "options">} view */
  constructor({ moves, parts, options }) {
    const fromHand = options.points;
    const tokenCards = moves.filter(({ steps }) => steps.some(movesToken)).map(({ card }) => card);
    /** The moves that are offered whole. */
    this.moves = parts ? moves.filter((move) => !isSplit(move)) : moves;
    const split = moves.find(isSplit);
    if (parts && split?.card) addParts(grow(this.#root, fromHand ? [cardChoice(split.card)] : []), parts);
    for (const move of this.moves) {
      for (const way of [move, ...move.ways]) {
        const branch = grow(
          this.#root,
          choicesFor(move, way.steps, fromHand, tokenCards.includes(move.card)),
        );
        branch.move ??= move;
        branch.notation ??= way.move;
      }
    }
  }

  /** Every branch taken, from the root. A pawn that alone can move is already in hand. */
  get #path() {
    const path = [this.#root, ...this.#picks].flatMap(withImplied);
    const { next } = path[path.length - 1];
    return next.length === 1 && next[0].kind === "pawn" ? [...path, next[0]] : path;
  }

  get #here() {
    return this.#path.slice(-1)[0];
  }

  /** The pawn in hand. */
  get pawn() {
    return this.#here.kind === "pawn" ? this.#here : null;
  }

  /** The card chosen from the hand. */
  get card() {
    return this.#picks.find(({ kind }) => kind === "card")?.card ?? null;
  }

  /** The steps settled so far. */
  get steps() {
    return this.#path.flatMap(({ steps }) => steps);
  }

  /** The move, once the choices have come down to one. */
  get outcome() {
    const { move, notation } = this.#here;
    return move && notation ? { move, notation } : null;
  }

  /** The last part of a split that is being built. */
  get part() {
    return this.#path.flatMap(({ part }) => part ?? []).pop() ?? null;
  }

  /** Fetches what can follow the last part, if that is not known yet. @param {string} position */
  async askForParts(position) {
    const here = this.#here;
    const body = { position, begun: here.part?.move };
    if (isUnfinished(here)) addParts(here, (await request("POST parts", { body })).parts);
  }

  /** For each pawn that can begin a split by parts: the picks that take it in hand. */
  get splitStarts() {
    const begins = (/** @type {Branch} */ { next }) =>
      next.some((place) => place.next.some(({ part }) => part));
    const cards = this.cards.filter(({ card }) => card === (this.card ?? card));
    const paths =
      cards.length > 0
        ? cards.flatMap((card) => card.next.map((pawn) => [card, pawn]))
        : this.#root.next.map((pawn) => [pawn]);
    return paths.filter((picks) => begins(picks[picks.length - 1]));
  }

  /** Whether the player has taken a pawn in hand, or moved one, towards a split by parts. */
  get isBuilding() {
    return (
      this.part !== null || this.splitStarts.some((picks) => this.#picks.includes(picks[picks.length - 1]))
    );
  }

  /** What to choose among next. */
  get choices() {
    return this.#here.next;
  }

  /** What may be picked instead of the pawn in hand. */
  get alternatives() {
    return this.pawn ? this.#path.slice(-2)[0].next.filter((branch) => branch !== this.pawn) : [];
  }

  /** The cards of the hand that can be played or discarded. */
  get cards() {
    return this.#root.next.filter(({ kind }) => kind === "card");
  }

  /** Everything that can be picked now, the likeliest first. */
  get options() {
    return [...new Set([...this.choices, ...this.alternatives, ...this.cards])];
  }

  /** A card need not be put back, since another can always be tapped, unless that would allow a jump. */
  get canGoBack() {
    const onlyCards = this.cards.length === this.#root.next.length;
    return this.#picks.length > (onlyCards ? 1 : 0);
  }

  /** @param {Branch} branch one of `choices`, `alternatives` or `cards` */
  pick(branch) {
    const { pawn } = this;
    if (branch.kind === "card") this.#picks = [];
    else if (this.alternatives.includes(branch)) this.#picks.pop();
    else if (pawn && !this.#picks.includes(pawn)) this.#picks.push(pawn);
    this.#picks.push(branch);
  }

  /** Undoes the last pick, and the choice of pawn that led to it. */
  back() {
    const undone = this.#picks.pop();
    if (undone?.kind === "place") this.#picks.pop();
  }
}
