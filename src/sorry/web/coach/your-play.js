// The games that count in Your play. The host keeps each player's part in them.

import { failedWith, request } from "../hosts/api.js";
import { chosenAmong, listPlayers, playerCalled } from "../hosts/players.js";
import { colourName } from "../i18n/words.js";
import { deviceToken } from "../storage/device.js";
import { keptAbout } from "../storage/seats.js";
import { last } from "../ui/lists.js";
import { dropOldParts, keyOf, oldParts } from "./saved-reviews.js";

/** @import { Crossroads, Performance, PlayedGame, Profile } from "../hosts/wire.js" */
/** @import { OldPart, Reviewed } from "./saved-reviews.js" */
/** One that is not hidden. @typedef {PlayedGame & {performance: Performance, choices: Crossroads[]}} Part */

const PARTS_AT_ONCE = 40;
const NAME_LENGTH = 40;

/** A colour at a source has one part at most. @param {Pick<PlayedGame, "id" | "source">} part */
export const slotOf = ({ id, source }) => `${source} ${last(id.split(" "))}`;

/** @param {string} player @param {boolean} brief */
const ask = async (player, brief, token = deviceToken()) =>
  (await request("GET players/{player}/play", { player, token, query: { brief } })).parts;

/** The oldest first. @param {string} player */
export const partsOf = async (player) =>
  /** @type {Part[]} */ ((await ask(player, false)).filter(({ hidden }) => !hidden));

/** Each of this device's players, with what is counted for them but not its figures. */
async function counted() {
  const [token, players] = [deviceToken(), await listPlayers()];
  return Promise.all(
    players.map(async (player) => ({ ...player, parts: await ask(player.id, true, token) })),
  );
}

export const playersAndParts = () => bringOldParts().then(counted);

/** @param {string} player @param {PlayedGame[]} parts */
export async function addParts(player, parts, token = deviceToken()) {
  for (let from = 0; from < parts.length; from += PARTS_AT_ONCE)
    await request("POST players/{player}/play", {
      player,
      token,
      body: { parts: parts.slice(from, from + PARTS_AT_ONCE) },
    });
}

/** @param {string} name */
const findOrMake = (name) =>
  request("POST players", { body: { name: [...name].slice(0, NAME_LENGTH).join("") } });

/**
 * Earlier releases knew only names. A game with none is, like its seat, that of whoever is playing.
 * @param {OldPart[]} parts @returns {Promise<number>} how many were new
 */
export async function giveByName(parts) {
  if (parts.length === 0) return 0;
  const players = await counted();
  const known = new Set(players.flatMap((player) => player.parts.flatMap((part) => [part.id, slotOf(part)])));
  const fresh = parts.filter((part) => !known.has(part.id) && !known.has(slotOf(part)));
  const usual = chosenAmong(players)?.name ?? fresh.find(({ hidden }) => !hidden)?.name ?? "";
  /** @param {OldPart} part */
  const nameOf = ({ name, source, hidden }) =>
    name || (!hidden && (keptAbout(source.split("/")[0])?.little || !chosenAmong(players)) ? "" : usual);
  for (const name of new Set(fresh.map(nameOf))) {
    const theirs = fresh.filter((part) => nameOf(part) === name);
    await addParts((await findOrMake(name)).id, theirs);
  }
  return fresh.length;
}

/** Those for which the device has no room stay until it has. */
export async function bringOldParts() {
  const parts = await oldParts().catch(() => []);
  try {
    await giveByName(parts);
    if (parts.length > 0) await dropOldParts(parts);
  } catch (error) {
    if (!failedWith(error, 409, 422)) throw error;
  }
}

/** @param {Reviewed} game @param {string} colour @param {{source: string, when: number}} origin @returns {Part} */
export function partOf({ replay, review }, colour, origin) {
  // One for each of the performance's mistakes, in its order.
  const choices = [...review.moments, ...review.undone]
    .filter((each) => each.colour === colour && each.choice?.better && !each.choice.left_out)
    .map((each) => {
      const { position, seen } = "n" in each ? (replay.events[each.n - 2] ?? replay) : each;
      return { position, seen, match: review.match };
    });
  return {
    id: `${keyOf(replay)} ${colour}`,
    performance: review.performances[colour],
    choices,
    hidden: false,
    ...origin,
  };
}

/**
 * For an opened record, which does not say who played: each colour can be claimed, and given up again.
 * @param {Reviewed} game @param {string} source
 */
export async function claimsOn(game, source) {
  const { names } = game.replay;
  const idOf = (/** @type {string} */ colour) => `${keyOf(game.replay)} ${colour}`;
  const players = await playersAndParts();
  /** By part. @type {Map<string, string>} */
  const owners = new Map(
    players.flatMap(({ id, parts }) => parts.filter(({ hidden }) => !hidden).map((part) => [part.id, id])),
  );
  const ownerOf = (/** @type {string} */ colour) => owners.get(idOf(colour));

  /** The player of that name; or whoever is playing, unless they had another colour. @param {string} colour @returns {Promise<Profile>} */
  async function playerOf(colour) {
    const [here, taken] = [await listPlayers(), Object.keys(names).map(ownerOf)];
    const found = [playerCalled(here, names[colour]), chosenAmong(here)].find(
      (player) => player && !taken.includes(player.id),
    );
    const isNameless = names[colour] === colourName(colour) && !taken.some(Boolean);
    return found ?? findOrMake(isNameless ? "" : names[colour]);
  }

  /** @param {string} colour */
  const flip = async (colour) => {
    const part = idOf(colour);
    const player = owners.get(part) ?? (await playerOf(colour)).id;
    // One that was hidden makes way too.
    await request("DELETE players/{player}/play", { player, query: { part } });
    if (owners.delete(part)) return;
    await addParts(player, [partOf(game, colour, { source, when: Date.now() / 1000 })]);
    owners.set(part, player);
  };
  return { ownerOf, flip };
}
