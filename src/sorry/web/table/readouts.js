// What a player can ask to have read out. It is shown as well as spoken.

import { phrase, phraseOf, t } from "../i18n/language.js";
import {
  aboutPawn,
  cardName,
  cardPhrase,
  colourName,
  colourPhrase,
  placePhrase,
  sentence,
  sentences,
} from "../i18n/words.js";
import { toast } from "../ui/dialog.js";
import { eventWords, whoseTurn, whoWon } from "./wording.js";

/** @import { TableScreen } from "./table.js" */

/** The words cover part of the board, so they go as soon as the player does anything. @param {string} words */
function readOut(words) {
  toast(words);
  const shown = document.querySelector(".toast");
  for (const type of ["keydown", "pointerdown"]) {
    document.addEventListener(type, () => shown?.remove(), { once: true, capture: true });
  }
}

/** @param {TableScreen} table */
export function readPosition({ view, playback: { board }, hand }) {
  const colours = view.seats.map(({ colour, name }) => {
    const all = board.pawns[colour];
    if (!all) return t("result-gave-up", { names: [name], count: 1 });
    const places = [...new Set(all)].map((place) =>
      phrase("read-place", {
        count: all.filter((other) => other === place).length,
        place: placePhrase(place),
      }),
    );
    const about = { colour: colourPhrase(colour), places };
    return name === colourName(colour) ? t("read-colour", about) : t("read-player", { name, ...about });
  });
  const tokens = Object.entries(view.options.tokens ? { fire: board.fire, ice: board.ice } : {}).map(
    ([name, pawn]) => {
      const token = phraseOf(`token-${name}`);
      return pawn ? t("read-token", { token, ...aboutPawn(pawn) }) : t("read-token-in-middle", { token });
    },
  );
  readOut(
    sentences(
      board.turn ? sentence(whoseTurn(view, board.turn)) : whoWon(view, board.winners),
      board.card && t("read-card", { card: cardPhrase(board.card) }),
      hand.visible.length > 0 && t("read-hand", { cards: hand.visible.map(cardName) }),
      ...colours,
      ...tokens,
      t("read-pile", { count: view.pile }),
    ),
  );
}

/** @param {TableScreen} table */
export function readLog({ view, log }) {
  const lines = log.latest(view.seats.length).map((event) => eventWords(view, event));
  readOut(sentences(...lines) || t("read-no-moves"));
}

/** @param {TableScreen} table */
export function readReasons({ view, director: { turn } }) {
  const card = turn?.card;
  if (!card) return readOut(t("read-no-card"));
  const lines = Object.entries(view.stuck).flatMap(([pawn, why]) =>
    why[card] ? t("read-stuck", { ...aboutPawn(pawn), reason: why[card] }) : [],
  );
  readOut(sentences(...lines) || t("read-nothing-stuck"));
}
