// Making, listing and deleting the tables of this device's players.

import { listed, t } from "../i18n/language.js";
import { nameOf } from "../i18n/words.js";
import { choosePlayer, deviceToken, playerIn } from "../storage/device.js";
import { me } from "../storage/me.js";
import {
  forgetSeat,
  keepSeats,
  keptAbout,
  myTables,
  noteAbout,
  oldSeats,
  tokenFor,
} from "../storage/seats.js";
import { failedWith, request } from "./api.js";
import { chosenAmong, listPlayers, withChoice } from "./players.js";

/** @import { TableFacts } from "./types.js" */
/** @import { NewTable, OldSeat, OwnTable, OwnTables, Summaries } from "./wire.js" */

const SUMMARIES_AT_ONCE = 200;

/** Makes a table, and goes to it. If it says nothing of names or players, its one seat here is for whoever is playing. @param {NewTable} table */
export async function startTable(table, little = false) {
  const here = Object.keys(table.seats).filter((colour) => table.seats[colour] === "here");
  const isMine = here.length === 1 && !table.names && !table.players;
  const body = isMine ? { ...table, ...(await asMe(here[0])) } : table;
  const { id, token } = await request("POST tables", { body, token: deviceToken() });
  keepSeats({ [id]: little ? { little } : {} });
  if (!little) choosePlayer(playerIn(token) ?? null);
  location.assign(`#/table/${id}`);
}

/** @param {string} colour */
async function asMe(colour) {
  const player = chosenAmong(await listPlayers());
  if (player) return { players: { [colour]: player.id } };
  const { name, face } = me();
  return { names: { [colour]: name }, faces: face ? { [colour]: face } : {} };
}

/** @param {TableFacts} table */
function titleOf(table) {
  const seated = table.seats.filter(({ kind }) => kind !== "open");
  return listed(seated.map(({ colour }) => nameOf(table, colour)));
}

/** Keeps a few words on a table, by which to name it when it has gone. @param {TableFacts} table */
export const noteTitle = (table) => noteAbout(table.id, { title: titleOf(table) });

/** @param {string} id @param {string} why */
function goneWords(id, why) {
  const players = keptAbout(id)?.title;
  return players ? t("gone-game-of", { players, why }) : t("gone-game", { why });
}

/** Takes a table off the lists of this device's players. @param {string} id */
export async function forgetTable(id) {
  forgetSeat(id);
  // At worst, the news of it is told again.
  await request("DELETE players/tables/{table}", { table: id }).catch(() => {});
}

/** @param {OldSeat[]} seats */
export async function summariesOf(seats) {
  /** @type {Omit<Summaries, "gone">} */
  const all = { tables: [], damaged: [], endings: {} };
  for (let from = 0; from < seats.length; from += SUMMARIES_AT_ONCE) {
    const body = { tables: seats.slice(from, from + SUMMARIES_AT_ONCE) };
    const { tables, damaged, endings } = await request("POST summaries", { body });
    all.tables.push(...tables);
    all.damaged.push(...damaged);
    Object.assign(all.endings, endings);
  }
  return all;
}

/** With those whose seats are no player's yet. @param {string} [only] one table's id @returns {Promise<OwnTables>} */
async function ask(only) {
  const seats = oldSeats().filter(({ id }) => keptAbout(id) && (!only || id === only));
  const [own, old] = await Promise.all([
    withChoice(request("GET players/tables", { query: { table: only } })),
    summariesOf(seats),
  ]);
  const others = old.tables
    .filter(
      ({ id, you }) => (you.host || you.colours.length > 0) && !own.tables.some((each) => each.id === id),
    )
    .map((table) => ({ ...table, token: tokenFor(table.id) ?? "", players: {} }));
  const tables = [...own.tables, ...others].sort((a, b) => b.updated - a.updated);
  const damaged = [...new Set([...own.damaged, ...old.damaged])];
  const titles = tables.map((table) => [table.id, { title: titleOf(table) }]);
  keepSeats(Object.fromEntries([...titles, ...damaged.map((id) => [id, {}])]));
  return { players: own.players, tables, damaged, endings: { ...old.endings, ...own.endings } };
}

/**
 * This device's players and their tables, the most recently played first.
 * @param {(news: string, damaged?: string) => void} [onGone] hears once of each that was deleted or has expired, and gets the id of one that is damaged
 */
export async function listTables(onGone) {
  const noted = myTables().filter((id) => !keptAbout(id)?.token);
  const { players, tables, damaged, endings } = await ask();
  for (const id of damaged) onGone?.(goneWords(id, "damaged"), id);
  for (const [id, why] of onGone ? Object.entries(endings) : []) {
    onGone?.(goneWords(id, why));
    await forgetTable(id);
  }
  // Another device may have left or deleted one. With no players, the server may be on another data folder.
  const known = new Set([...tables.map(({ id }) => id), ...damaged, ...Object.keys(endings)]);
  if (players.length > 0) noted.filter((id) => !known.has(id)).forEach(forgetSeat);
  return { players, tables };
}

/** @param {string} id @returns {Promise<OwnTable | undefined>} */
export const ownTable = async (id) => (id ? (await ask(id)).tables[0] : undefined);

/** One of our players may have sat down there from another device. @param {string} id */
export const findSeat = async (id) => void (keptAbout(id) ?? (await ownTable(id)));

/** Gives up a guest's seats, so that the others know. @param {TableFacts & {token?: string}} table */
export async function leaveTable({ id, you, token }) {
  try {
    for (const colour of you.colours)
      await request("DELETE tables/{id}/seats/{colour}", { id, colour, token: token ?? tokenFor(id) });
  } catch (error) {
    if (!failedWith(error, 401, 404)) throw error;
  }
  forgetSeat(id);
  // Another of this device's players may be staying.
  if (!(await ownTable(id))) await forgetTable(id);
}

/** @param {string} id */
export async function deleteTable(id, token = tokenFor(id)) {
  try {
    await request("DELETE tables/{id}", { id, token });
  } catch (error) {
    if (!failedWith(error, 404)) throw error;
  }
  await forgetTable(id);
}
