// Small pieces of wording that several screens share.

/** @import { Colour } from "./types.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "blue", "yellow", "green"];

/** @type {Record<string, string>} */
const RULE_NAMES = {
  classic: "Classic",
  "fire-ice": "Fire and Ice",
  "2013-classic": "2013",
  quick: "Quick start",
  teams: "Teams",
  points: "Points",
};

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "Ann", "Ann and Bo", "Ann, Bo and Cy".
 * @param {string[]} items
 */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Who plays a colour.
 * @param {{seats: {colour: Colour, name: string | null}[]}} table
 * @param {Colour} colour
 */
export function nameOf(table, colour) {
  return table.seats.find((seat) => seat.colour === colour)?.name || capital(colour);
}

/**
 * "classic,teams,pawns:2" as "Classic · Teams · House rules".
 * @param {string} rules
 */
export function rulesTitle(rules) {
  return [...new Set(rules.split(",").map((word) => RULE_NAMES[word] ?? "House rules"))].join(" · ");
}

/**
 * How a computer player is offered in a list of players.
 * @param {{label: string}} [bot]
 */
export function botLabel(bot) {
  return bot ? `Computer: ${bot.label}` : "Computer";
}
