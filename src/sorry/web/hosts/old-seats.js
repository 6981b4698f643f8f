// Gives this device's players the seats for which it has a table's own token: a link's, or an earlier release's.
// Every step can be repeated, and a token is dropped only once the host has said that it is not needed.

import { shownFace, spareFace } from "../players/row.js";
import { choosePlayer, deviceToken, playerIn, whoIsPlaying } from "../storage/device.js";
import { become, me } from "../storage/me.js";
import { dropToken, keepSeats, keptAbout, oldSeats } from "../storage/seats.js";
import { recall } from "../storage/storage.js";
import { failedWith, request } from "./api.js";
import { listPlayers } from "./players.js";
import { summariesOf } from "./tables.js";

/** @import { OldSeat, PlayerForm } from "./wire.js" */

const BUSY_MS = 10_000;
const FORGOTTEN_AT_ONCE = 80;

/** @param {OldSeat} seat @param {string | null} player whose it is, if it has no name */
async function adopt(seat, player) {
  const ticket = await request("POST players/tables", { body: seat, token: deviceToken(player) });
  keepSeats({ [seat.id]: {} });
  dropToken(seat);
  return ticket;
}

/** Until it is a player's, the token itself plays. @param {OldSeat} seat */
export async function takeSeat(seat) {
  keepSeats({ [seat.id]: { token: seat.token } });
  const ticket = await adopt(seat, whoIsPlaying()).catch(() => null);
  if (ticket) choosePlayer(playerIn(ticket.token) ?? null);
}

/** The name, face and colour that this browser remembers become its first player's. */
async function makeFirstPlayer() {
  await listPlayers();
  if (whoIsPlaying() || !(me().name || me().face || recall("colour", ""))) return;
  become(await request("POST players", { body: /** @type {PlayerForm} */ (me()) }));
}

/** Those who never chose a face may all have their colour's. */
async function tellApart() {
  const players = await listPlayers();
  for (const [index, player] of players.entries()) {
    const isTaken = players.some(
      (other, at) => (other.face || at < index) && shownFace(other) === shownFace(player),
    );
    if (player.face || !isTaken) continue;
    player.face = spareFace(players, player.colour ?? "red");
    // Unlike a change of face, this leaves the logs of their old games as they are.
    await request("POST players", { body: { name: player.name, face: player.face } });
  }
}

/** @template T @param {() => Promise<T>} ask @returns {Promise<T>} */
async function patiently(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!failedWith(error, 429)) throw error;
      await new Promise((wake) => setTimeout(wake, BUSY_MS));
    }
  }
}

/**
 * The tokens of tables that the host has never had stay: it may only have been started on another data folder.
 * @param {OldSeat[]} copied those of which the host keeps a copy
 */
export async function adoptAll(copied) {
  await patiently(makeFirstPlayer);
  const [seats, owner] = [oldSeats(), whoIsPlaying()];
  const { tables } = await summariesOf(seats);
  for (const { id, you } of tables) {
    const [seat] = seats.filter((each) => each.id === id);
    if (!you.host && you.colours.length === 0) dropToken(seat);
    else
      await patiently(() => adopt(seat, keptAbout(id)?.little ? null : owner)).catch((error) => {
        // One table that the host refuses must not hold up the rest. It keeps its token.
        if (failedWith(error, 0, 503)) throw error;
      });
  }
  const left = new Set(oldSeats().map(({ id }) => id));
  const done = copied.map(({ id }) => id).filter((id) => !left.has(id));
  while (done.length > 0)
    await request("DELETE kept/seats", { query: { tables: done.splice(0, FORGOTTEN_AT_ONCE).join() } });
  if (tables.length > 0) {
    await (await import("../coach/your-play.js")).bringOldParts();
    await tellApart();
  }
  dispatchEvent(new Event("playerschange"));
}
