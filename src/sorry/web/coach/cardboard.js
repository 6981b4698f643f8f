// Counting a game on a cardboard board in the league.

import { request } from "../hosts/api.js";
import { listPlayers } from "../hosts/players.js";
import { t } from "../i18n/language.js";
import { randomWord } from "../storage/device.js";
import { button, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/errors.js";
import { icon } from "../ui/icons.js";

/** @import { Follow } from "../hosts/wire.js" */
/**
 * `game` is its word for the host, and `players` are those who were picked, by colour. `off` is the wish not to
 * count it. `counted` is what the host has, or null while that is not known.
 * @typedef {{game: string, players: Record<string, string>, off?: boolean, counted?: boolean | null}} Tally
 * @typedef {Follow & {entries: string[], rules: string, tally?: Tally}} Game
 */

/** @param {Record<string, string>} players @returns {Tally} */
export const newTally = (players = {}) => ({ game: randomWord(), players });

/** As the host reads it. @param {Game} game @returns {Follow} */
export const formOf = ({ tally: _, ...form }) => form;

/** @param {Game} game */
const hasPlayers = ({ names, tally }) =>
  Object.entries(names).some(([colour, name]) => name.trim() || tally?.players[colour]);

/** Those who were picked and are still here, and the rest by their names. @param {Game} game */
async function playersOf({ names, tally }) {
  const here = await listPlayers();
  /** @type {Record<string, string>} */
  const players = {};
  for (const [colour, name] of Object.entries(names)) {
    const body = /** @type {import("../hosts/wire.js").PlayerForm} */ ({ name, colour });
    const picked = here.find(({ id }) => id === tally?.players[colour]);
    const player = picked ?? (name.trim() && (await request("POST players", { body })));
    if (player && !Object.values(players).includes(player.id)) players[colour] = player.id;
  }
  return players;
}

/**
 * Tells the host of a game that has ended, or that no longer counts. Telling it twice counts it once.
 * @param {Game} game @param {boolean} isOver @param {(tally: Tally) => void} keep
 */
export async function settle(game, isOver, keep) {
  const tally = game.tally ?? newTally();
  const counted = isOver && !tally.off && hasPlayers(game);
  if (counted === (tally.counted === undefined ? false : tally.counted)) return;
  keep({ ...tally, counted: null });
  const players = counted ? await playersOf(game) : {};
  await request("POST players/results", { body: { game: tally.game, following: formOf(game), players } });
  keep({ ...tally, counted });
}

/** For the end of a game. @param {Game} game @param {unknown} failure @param {(on: boolean) => unknown} count */
export function countSwitch(game, failure, count) {
  const on = !game.tally?.off;
  const note = t(game.tally?.counted ? "follow-counted" : "follow-not-counted");
  return (
    hasPlayers(game) && [
      toggle(t("follow-count"), note, on, count, { "data-key": "count" }),
      failure
        ? h(
            "p",
            { class: "row problem", role: "alert" },
            messageOf(failure),
            button(t("try-again"), () => count(on)),
          )
        : game.tally?.counted &&
          h(
            "div",
            { class: "row" },
            h("a", { class: "button", href: "#/league" }, icon("trophy"), t("league")),
          ),
    ]
  );
}
