// Who is playing, whose turn it is, how far each has come, and how they feel about it.

import { symbolIcon } from "../board/symbols.js";
import { lookUp, rich, t } from "../i18n/language.js";
import { colourPhrase, isYou, nameOf, sideOf } from "../i18n/words.js";
import { settings } from "../storage/settings.js";
import { watchRoom } from "../ui/container-size.js";
import { fill, h } from "../ui/dom.js";
import { faceIcon } from "../ui/faces.js";
import { icon } from "../ui/icons.js";
import { feelingsAbout } from "./feelings.js";
import { seatNote } from "./social/presence.js";
import { showBubble } from "./social/reactions.js";

/** @import { Colour, TableEvent, View } from "../hosts/types.js" */
/** @import { Board, Seat } from "../hosts/wire.js" */
/** @import { Mood } from "../ui/faces.js" */

const ALIKE_LETTERS = 4;
const MOOD_MS = 2200;
const REMARKS = 3;

/** A row of houses, lit for each pawn that is Home. @param {number} home @param {number} pawns */
export function homeCount(home, pawns) {
  return h(
    "span",
    { class: "home-count", role: "img", "aria-label": t("pawns-home", { home, pawns }) },
    Array.from({ length: pawns }, (_, index) => h("i", { class: index < home ? "lit" : null })),
  );
}

/** A name in two pieces. If it begins like another, the place where they differ is never the part cut off. @param {string} name @param {string[]} others */
function shortenable(name, others) {
  const letters = [...name];
  const shared = others.map((other) => letters.findIndex((letter, index) => letter !== [...other][index]));
  const alike = Math.max(0, ...shared);
  if (alike < ALIKE_LETTERS) return h("bdi", { title: name }, name);
  const [head, tail] = [letters.slice(0, alike), letters.slice(alike)].map((some) => some.join(""));
  return h(
    "bdi",
    { class: "two-pieces", title: name },
    h("span", { class: "name-head" }, head),
    h("span", null, tail),
  );
}

/** @param {View} view @param {Board} board @param {Seat} seat @param {Mood} [mood] */
function plate(view, board, seat, mood) {
  const { colour } = seat;
  const name = nameOf(view, colour);
  const partner = sideOf(view, colour)[1];
  const places = board.pawns[colour] ?? [];
  const note = seatNote(seat);
  const share = board.progress[colour] ?? 0;
  const percent = t("percent", { value: 100 * share, digits: 0 });
  // The totals of a game just ended must not give the result away before it has been played out here.
  const total = view.status === "over" && board.turn ? null : (view.match?.scores[colour] ?? seat.points);
  const goal = view.match?.wins ?? view.match?.points;
  const tags = [
    isYou(view, colour) && h("span", { class: "seat-tag" }, t("plate-you")),
    partner &&
      h(
        "span",
        { class: "seat-tag" },
        rich("plate-partner", { symbol: symbolIcon(partner) }),
        h("span", { class: "visually-hidden" }, t("plate-partner-colour", { colour: colourPhrase(partner) })),
      ),
  ];
  return h(
    "li",
    { class: "seat", "data-colour": colour, "aria-current": board.turn === colour ? "true" : null },
    h("span", { class: "seat-face" }, faceIcon(seat, mood), symbolIcon(colour)),
    h(
      "span",
      { class: "seat-name" },
      shortenable(
        name,
        view.seats.map((other) => nameOf(view, other.colour)),
      ),
      seat.lent && icon("bot"),
      h(
        "span",
        { class: "visually-hidden" },
        t("plate-about", { colour: colourPhrase(colour), computer: Boolean(seat.bot) }),
      ),
    ),
    h(
      "span",
      { class: note ? "seat-state absent" : "seat-state" },
      homeCount(places.filter((place) => place === "home").length, places.length),
      note && h("span", { class: "seat-note" }, note),
      total
        ? h(
            "span",
            { class: "seat-total" },
            view.match?.wins ? icon("trophy") : null,
            total,
            h("span", { class: "seat-unit" }, " ", goal ? t("match-out-of", { goal }) : t("plate-points")),
          )
        : null,
    ),
    h("span", {
      class: "seat-progress",
      role: "img",
      "aria-label": t("plate-progress", { percent }),
      vars: { "--share": share },
    }),
    board.ahead.includes(colour) &&
      h("span", {
        class: "seat-crown",
        role: "img",
        "aria-label": t("plate-ahead"),
        title: t("plate-ahead"),
      }),
    tags.some(Boolean) && h("span", { class: "seat-tags" }, tags),
  );
}

export class Seats {
  element = h("ul", { class: "seats plain-list", "aria-label": t("players") });
  #shown = "";
  /** @type {Map<Colour, {mood: Mood}>} */
  #moods = new Map();
  /** A screen reader has been told of the move, and a remark would only talk over the next. */
  #remarks = h("li", { class: "seat-remarks", "aria-hidden": true });

  constructor() {
    /** @type {(most: number) => () => boolean} */
    const platesUpTo = (most) => () => (this.element.firstElementChild?.clientWidth ?? 0) <= most;
    watchRoom(this.element, { narrow: platesUpTo(205), "very-narrow": platesUpTo(140) });
  }

  /** @param {View} view @param {Board} board as far as it has been shown */
  show(view, board) {
    const facts = JSON.stringify([
      view.seats,
      view.you.colours,
      view.status,
      view.match,
      board.turn,
      board.progress,
      board.ahead,
    ]);
    if (facts === this.#shown) return;
    this.#shown = facts;
    this.element.dataset.count = String(view.seats.length);
    fill(
      this.element,
      view.seats.map((seat) => plate(view, board, seat, this.#moods.get(seat.colour)?.mood)),
      this.#remarks,
    );
  }

  /** Faces show how a move was taken, and at most one computer player speaks. @param {View} view @param {TableEvent} event */
  react(view, event) {
    const feelings = feelingsAbout(view, event).flatMap((feeling) =>
      view.seats.filter(({ colour }) => colour === feeling.colour).map((seat) => ({ seat, ...feeling })),
    );
    for (const { seat, mood } of feelings) if (mood !== "calm") this.#feel(seat, mood);
    const speaker = feelings.find(({ seat, chance }) => seat.kind === "bot" && Math.random() < chance);
    if (!speaker || !settings().chatter) return;
    const words = lookUp(`chat-${speaker.remark}`, { variant: Math.floor(REMARKS * Math.random()) });
    this.#remarks.replaceChildren();
    showBubble(this.#remarks, speaker.colour, words, this.of(speaker.colour));
  }

  /** @param {Seat} seat @param {Mood} mood */
  #feel(seat, mood) {
    const feeling = { mood };
    const draw = () =>
      this.of(seat.colour)
        ?.querySelector(".face")
        ?.replaceWith(faceIcon(seat, this.#moods.get(seat.colour)?.mood));
    this.#moods.set(seat.colour, feeling);
    draw();
    setTimeout(
      () => this.#moods.get(seat.colour) === feeling && this.#moods.delete(seat.colour) && draw(),
      MOOD_MS,
    );
  }

  /** @param {Colour} colour */
  of(colour) {
    return this.element.querySelector(`.seat[data-colour="${colour}"]`);
  }
}
