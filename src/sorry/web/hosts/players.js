// This device's players, and which of them is playing.

import { hasSecret, keepSecret, secret, whoIsPlaying } from "../storage/device.js";
import { become, me } from "../storage/me.js";
import { addOldSeats, oldSeats } from "../storage/seats.js";
import { request } from "./api.js";
import { host } from "./host.js";

/** @import { Profile } from "./wire.js" */

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** @param {Profile[]} players @param {string} name */
export const playerCalled = (players, name) => players.find((each) => folded(each.name) === folded(name));

/** @param {Profile[]} players */
export const chosenAmong = (players) => players.find(({ id }) => id === whoIsPlaying());

/**
 * Keeps the choice true to a list of the players: whoever it was may have been merged or removed elsewhere.
 * @template {{players: Profile[]}} T @param {Promise<T>} asking
 */
export async function withChoice(asking) {
  const before = whoIsPlaying();
  const answer = await asking;
  const { players } = answer;
  // A name that no player has had yet waits for its own.
  const anybody = (before || !me().name) && (players.find(({ name }) => name) ?? players[0]);
  const player = chosenAmong(players) ?? playerCalled(me().name ? players : [], me().name) ?? anybody;
  if (player && whoIsPlaying() === before) become(player);
  return answer;
}

/** The oldest first. */
export const listPlayers = async () => (await withChoice(request("GET players"))).players;

/**
 * The server keeps our secret in a cookie, which outlives the browser's storage. It resolves once the pages can
 * use the device's token, and goes on to give the players whatever an earlier release left here.
 */
export function keepDevice() {
  const fresh = !hasSecret();
  const mustWait = fresh || host.can.listSeatsAtOnce;
  const sent = secret();
  const asking = request("POST kept/device", { body: { secret: sent, fresh } }).then((kept) => {
    if (kept.secret !== sent) {
      keepSecret(kept.secret);
      if (!mustWait) location.reload();
    }
    addOldSeats(kept.seats);
    return kept.seats;
  });
  // Both are tried again at the next visit.
  const known = asking.catch(() => []);
  const adopt = async (/** @type {Awaited<typeof asking>} */ copied) => {
    if (copied.length + oldSeats().length > 0 || (me().name && !whoIsPlaying()))
      await (await import("./old-seats.js")).adoptAll(copied);
  };
  known.then(adopt).catch(() => {});
  return mustWait && known;
}
