// For a winner.

import { symbolIcon } from "../board/symbols.js";
import { COLOURS } from "../i18n/words.js";
import { h, loadStyle } from "../ui/dom.js";

loadStyle(new URL("confetti.css", import.meta.url));

const VOLLEYS = 4;
const IN_A_VOLLEY = 16;
const BETWEEN_VOLLEYS_MS = 450;

/** @param {number} least @param {number} most */
const between = (least, most) => least + (most - least) * Math.random();

/** Shoots a scrap up from a lower corner, to flutter down. @param {HTMLElement} scrap @param {boolean} fromLeft @param {number[]} screen */
function shoot(scrap, fromLeft, [vw, vh]) {
  const [reach, top, spin] = [between(8, 85), between(-4, 55), between(-900, 900)];
  /** @param {number} across @param {number} down @param {number} turned */
  const at = (across, down, turned) =>
    `translate(${(fromLeft ? across : 100 - across) * vw}px, ${down * vh}px) rotate(${spin * turned}deg)`;
  const flight = [
    { transform: at(-4, 100, 0), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
    { transform: at(reach, top, 0.3), offset: 0.25, easing: "cubic-bezier(0.4, 0, 0.8, 0.7)" },
    { transform: at(reach + between(-6, 16), 106, 1) },
  ];
  return scrap
    .animate(flight, { duration: between(2400, 3600), fill: "both" })
    .finished.then(() => scrap.remove());
}

/** Volleys of streamers and of the winners' shapes. @param {HTMLElement} parent @param {string[]} winners */
export async function throwConfetti(parent, winners) {
  const sky = parent.appendChild(h("div", { class: "confetti" }));
  const screen = [innerWidth / 100, innerHeight / 100];
  const flights = [];
  for (let volley = 0; volley < VOLLEYS; volley++) {
    for (let index = 0; index < IN_A_VOLLEY; index++) {
      const scrap =
        index % 3
          ? h("i", { class: "streamer", "data-colour": COLOURS[index % COLOURS.length] })
          : h("i", null, symbolIcon(winners[index % winners.length]));
      flights.push(shoot(sky.appendChild(scrap), volley % 2 === 0, screen));
    }
    await new Promise((next) => setTimeout(next, BETWEEN_VOLLEYS_MS));
  }
  await Promise.allSettled(flights);
  sky.remove();
}
