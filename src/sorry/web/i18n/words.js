// Small pieces of wording that several screens share.

import { lookUp, phrase, phraseOf, t } from "./language.js";

/** @import { Colour, View } from "../hosts/types.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "blue", "yellow", "green"];

/** The colour that sits across the board. @param {Colour} colour */
export const opposite = (colour) => COLOURS[(COLOURS.indexOf(colour) + 2) % COLOURS.length];

const EDITIONS = ["classic", "fire-ice", "2013-classic"];

/** @param {Colour} colour */
export const colourPhrase = (colour) => phraseOf(`colour-${colour}`);

/** What a player without a name is called. @param {Colour} colour */
export const colourName = (colour) => t("name-of-colour", { colour: colourPhrase(colour) });

/** @param {string} place */
export function placePhrase(place) {
  if (place === "start" || place === "home") return phraseOf(`place-${place}`);
  return phrase(place.startsWith("s") ? "place-safety" : "place-square", { number: place.replace("s", "") });
}

/** The `colour` and `place` of a message about a pawn. @param {string} pawn */
export function aboutPawn(pawn) {
  const [colour, place] = pawn.split(":");
  return { colour: colourPhrase(colour), place: placePhrase(place) };
}

/** @param {string} card */
export const cardPhrase = (card) =>
  card === "sorry" ? phrase("card-sorry") : phrase("card-number", { number: Number(card) });

/** @param {string} card */
export const cardName = (card) => t("card-name", { card: cardPhrase(card) });

/** @param {string} clause */
export const sentence = (clause) => t("sentence", { clause });

/** Whole sentences, one after another. @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) => t("sentences", { sentences: all.flatMap((each) => each || []) });

/**
 * Who plays a colour.
 * @param {{seats: {colour: Colour, name: string | null}[]}} table
 * @param {Colour} colour
 */
export function nameOf(table, colour) {
  return table.seats.find((seat) => seat.colour === colour)?.name || colourName(colour);
}

/**
 * A player's name, or their colour if two have the same one.
 * @param {{seats: {colour: Colour, name: string}[]}} table @param {Colour} colour
 */
export function called(table, colour) {
  const name = nameOf(table, colour);
  return table.seats.filter((seat) => seat.name === name).length > 1 ? colourName(colour) : name;
}

/**
 * For a list: a player's name, with their colour if two have the same one.
 * @param {{seats: {colour: Colour, name: string}[]}} table @param {Colour} colour
 */
export function listedAs(table, colour) {
  const name = nameOf(table, colour);
  return called(table, colour) === name
    ? name
    : t("name-with-colour", { name, colour: colourPhrase(colour) });
}

/**
 * A table with the names of those who played an earlier game, who need not be in those seats now.
 * @template {{seats: {colour: Colour, name: string}[]}} T @param {T} table @param {{names: Partial<Record<Colour, string>>}} game
 * @returns {T}
 */
export function asPlayed(table, { names }) {
  return { ...table, seats: table.seats.map((seat) => ({ ...seat, name: names[seat.colour] ?? seat.name })) };
}

/**
 * "classic,teams,pawns:2" as "Classic · Teams · House rules".
 * @param {string} rules
 */
export function rulesTitle(rules) {
  /** @param {string} word */
  const title = (word) =>
    word.includes(":")
      ? t("house-rules")
      : EDITIONS.includes(word)
        ? lookUp(`edition-${word}`)
        : lookUp(`option-${word}`);
  return [...new Set(rules.split(",").map(title))].join(" · ");
}

/**
 * How a computer player is offered in a list of players.
 * @param {{label: string}} [bot]
 */
export function botLabel(bot) {
  return bot ? t("computer-level", { level: bot.label }) : t("computer");
}

/** Whether this colour is the only one played from this screen, and so can be called "you". @param {View} view @param {Colour} colour */
export const isYou = (view, colour) => view.you.colours.length === 1 && view.you.colours[0] === colour;

/** A colour and its partner. @param {View} view @param {Colour} colour @returns {Colour[]} */
export function sideOf(view, colour) {
  const seats = view.seats.map((seat) => seat.colour);
  return view.options.teams ? [colour, seats[(seats.indexOf(colour) + 2) % 4]] : [colour];
}

/**
 * How a game ended, as a clause.
 * @param {{winners: Colour[], ended: string | null, gave_up: Colour[]}} game @param {(colour: Colour) => string} name
 */
export function outcome({ winners, ended, gave_up: gone }, name) {
  if (winners.length === 0) return t("game-stopped");
  const result = t("game-won", { names: winners.map(name), count: winners.length });
  return ended === "gave-up" ? t("game-given-up", { result, names: gone.map(name) }) : result;
}
