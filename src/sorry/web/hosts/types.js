// Names for what the server sends. wire.d.ts is generated from its OpenAPI document.

/** @typedef {string} Colour "red", "blue", "yellow" or "green" */
/** @typedef {string} Card "1" … "12" or "sorry" */
/** @typedef {string} Place "start", "0" … "59", "s1" … "s5" or "home" */
/** @typedef {string} Pawn a colour and a place, as "red:4" */
/** @typedef {Record<Colour, number>} Chances from 0 to 1 */

/** @import { Event, Summary, TableView } from "./wire.js" */
/** @typedef {Event} TableEvent */
/** @typedef {TableView} View */
/** @typedef {Summary | TableView} TableFacts */

export {};
