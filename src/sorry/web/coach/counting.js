// Counts the games finished at our tables in "Your play".

import { failedWith } from "../hosts/api.js";
import { keepPlayed, keptParts, reviewed } from "./saved-reviews.js";

/** @import { Summary } from "../hosts/wire.js" */

/** @param {Summary} table */
const finishedAt = ({ id, finishes, seats, you, updated }) =>
  finishes
    .filter(({ place }) => place === 1)
    .map(({ game, names }) => ({
      source: `${id}/${game}`,
      when: updated + game / 1000,
      // A seat may have changed hands since that game.
      colours: you.colours.filter((colour) =>
        [undefined, seats.find((seat) => seat.colour === colour)?.name].includes(names[colour]),
      ),
    }));

/**
 * Reviews each game that has not been counted yet.
 * @param {Summary[]} tables
 * @param {(number: number, count: number) => void} [onGame] hears of each review as it begins
 * @param {AbortSignal} [signal]
 */
export async function countGames(tables, onGame, signal) {
  const parts = await keptParts().catch(() => null);
  // A browser that keeps nothing has nothing to lose.
  if (!parts) return;
  const known = new Set(parts.map(({ source }) => source));
  const waiting = tables
    .flatMap(finishedAt)
    .filter(({ source, colours }) => colours.length > 0 && !known.has(source));
  for (const [index, { colours, ...origin }] of waiting.entries()) {
    if (signal?.aborted) return;
    onGame?.(index + 1, waiting.length);
    // One game that cannot be reviewed must not hold up the rest.
    const game = await reviewed(origin.source.split("/")).catch((error) =>
      failedWith(error, 404, 410, 422, 500) ? null : Promise.reject(error),
    );
    if (game) await keepPlayed(game, colours, origin);
  }
}
