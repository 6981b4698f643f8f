// Counts the games finished at our tables in "Your play".

import { failedWith } from "../hosts/api.js";
import { reviewed } from "./saved-reviews.js";
import { addParts, partOf, playersAndParts, slotOf } from "./your-play.js";

/** @import { OwnTable } from "../hosts/wire.js" */

// Fewer than the host keeps, so that a game that has made room is not counted again.
const LATEST_GAMES = 1000;

/** @param {OwnTable} table */
const finishedAt = ({ id, finishes, seats, players, token, updated }) =>
  finishes
    .filter(({ place }) => place === 1)
    .map(({ game, names }) => ({
      source: `${id}/${game}`,
      token,
      when: updated + game / 1000,
      // A seat may have changed hands since that game.
      played: seats
        .filter(({ colour, name }) => [undefined, name].includes(names[colour]))
        .flatMap(({ colour }) =>
          Object.keys(players)
            .filter((player) => players[player] === colour)
            .map((player) => ({ player, colour })),
        ),
    }));

/**
 * Reviews each game that has not been counted yet.
 * @param {OwnTable[]} tables
 * @param {(number: number, count: number) => void} [onGame] hears of each review as it begins
 * @param {AbortSignal} [signal]
 */
export async function countGames(tables, onGame, signal) {
  const known = new Set((await playersAndParts()).flatMap(({ parts }) => parts.map(slotOf)));
  const waiting = tables
    .flatMap(finishedAt)
    .slice(0, LATEST_GAMES)
    .map((game) => ({
      ...game,
      played: game.played.filter(({ colour }) => !known.has(`${game.source} ${colour}`)),
    }))
    .filter(({ played }) => played.length > 0);
  for (const [index, { played, token, ...origin }] of waiting.entries()) {
    if (signal?.aborted) return;
    onGame?.(index + 1, waiting.length);
    // One game that cannot be reviewed must not hold up the rest.
    const game = await reviewed(origin.source.split("/")).catch((error) =>
      failedWith(error, 404, 410, 422, 500) ? null : Promise.reject(error),
    );
    for (const { player, colour } of played)
      if (game?.review.performances[colour]) await addParts(player, [partOf(game, colour, origin)], token);
  }
}
