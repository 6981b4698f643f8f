// Whose side of the board a past game is seen from.

import { getBots } from "../../hosts/cached.js";
import { me } from "../../storage/me.js";

/** @import { Replay, Summary } from "../../hosts/wire.js" */

/** Our seat's; or, in a record, that of our name, of the only hand shown, or of the first person. @param {Replay} replay @param {Summary} [table] */
export async function sideToFace({ names, hands }, table) {
  const bots = (await getBots()).bots.map(({ label }) => label);
  const [colours, shown] = [Object.keys(names), Object.keys(hands)];
  return (
    table?.you.colours.find((colour) => names[colour]) ??
    colours.find((colour) => names[colour] === me().name) ??
    (shown.length === 1 ? shown[0] : colours.find((colour) => !bots.includes(names[colour]))) ??
    colours[0]
  );
}
