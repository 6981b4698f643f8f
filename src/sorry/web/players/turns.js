// Which of a player's tables are waiting for them.

import { playerIn } from "../storage/device.js";

/** @import { OwnTable, Summary } from "../hosts/wire.js" */

/** @param {Summary} table */
export const canStart = ({ status, you, seats }) =>
  status === "lobby" && you.host && seats.every(({ kind }) => kind !== "open");

/** A match that nobody has won yet. Those who stopped its last game have had enough. @param {Summary} table */
export const isBetweenGames = ({ status, match, finishes }) =>
  status === "over" && match?.winners.length === 0 && finishes[finishes.length - 1].ended !== "stopped";

/** @param {Summary} table */
export const isOpen = (table) => table.status !== "over" || isBetweenGames(table);

/** Whether somebody at another screen plays there, or is to. @param {Summary} table */
export const hasCompany = ({ seats, you }) =>
  seats.some(({ kind, colour }) => kind !== "bot" && !you.colours.includes(colour));

/** @param {OwnTable} table @param {string | undefined} player */
function waitsFor(table, player) {
  const { players, you, waiting_for: awaited } = table;
  const own = players[player ?? ""];
  // `you` is one screen's seats. Another of the device's players may have joined by themselves.
  const isAtScreen = !own || you.colours.includes(own) || playerIn(table.token) === player;
  if (table.status === "lobby") return isAtScreen && canStart(table);
  if (awaited.length === 0) return isBetweenGames(table) || !hasCompany(table);
  const nobodys = isAtScreen ? you.colours.filter((colour) => !Object.values(players).includes(colour)) : [];
  return awaited.some((colour) => colour === own || nobodys.includes(colour));
}

/**
 * Games in which somebody else is kept waiting come first. A table that is no player's yet is anybody's.
 * @param {OwnTable[]} tables @param {string | undefined} player
 */
export function turnsOf(tables, player) {
  const theirs = tables.filter(
    (table) => isOpen(table) && (Object.keys(table.players).length === 0 || (player ?? "") in table.players),
  );
  const turns = theirs.filter((table) => waitsFor(table, player));
  return {
    turns: turns.sort((a, b) => Number(hasCompany(b)) - Number(hasCompany(a))),
    waiting: theirs.filter((table) => !turns.includes(table)),
  };
}
