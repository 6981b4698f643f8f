// A link that carries a seat to this device. Its token is after the #, so it reaches no server's log.

import { button } from "../lib/controls.js";
import { deadEnd } from "../lib/frame.js";
import { keepSeat, viewWith } from "../lib/seats.js";
import { listed, nameOf } from "../lib/words.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 * @param {AbortSignal} signal
 */
export async function show(root, [id = "", token = ""], signal) {
  const offered = await viewWith(id, token);
  if (!offered) {
    return deadEnd(
      root,
      "This link does not work",
      "It is incomplete, or was replaced. Ask the host for a new one.",
    );
  }
  const held = await viewWith(id);
  if (signal.aborted) return;
  const sitDown = () => {
    keepSeat(id, token);
    location.replace(`#/table/${id}`);
  };

  // A device has one token for a table, so taking this one gives up whatever it held.
  const lost = (held?.you.colours ?? []).filter((colour) => !offered.you.colours.includes(colour));
  const roles = [
    ...lost.map((colour) => nameOf(offered, colour)),
    ...(held?.you.host && !offered.you.host ? ["the host"] : []),
  ];
  if (roles.length === 0) return sitDown();
  deadEnd(
    root,
    "You already have a seat here",
    `This browser is ${listed(roles)} at this table, and would give that up. The link is meant for another device.`,
    [
      button("Keep my seat", () => location.replace(`#/table/${id}`), { class: "button primary" }),
      button("Change seats", sitDown),
    ],
  );
}
