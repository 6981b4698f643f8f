// For a winner.

import { symbolIcon } from "../board/symbols.js";
import { COLOURS } from "../i18n/words.js";
import { h, loadStyle } from "../ui/dom.js";

loadStyle(new URL("ending.css", import.meta.url));

const CONFETTI = 70;

/** A shower of the colours' shapes, mostly the winners'. @param {HTMLElement} parent @param {string[]} winners */
export function throwConfetti(parent, winners) {
  const sky = parent.appendChild(h("div", { class: "confetti" }));
  const colours = [...winners, ...winners, ...winners, ...COLOURS];
  const falls = Array.from({ length: CONFETTI }, (_, index) => {
    const [from, drift] = [100 * Math.random(), 30 * Math.random() - 15];
    const fall = [
      { transform: `translate(${from}vw, -8vh) rotate(0deg)` },
      { transform: `translate(${from + drift}vw, 105vh) rotate(${60 * drift}deg)` },
    ];
    const timing = { duration: 2000 + 1600 * Math.random(), delay: 1400 * Math.random(), easing: "ease-in" };
    return sky
      .appendChild(symbolIcon(colours[index % colours.length]))
      .animate(fall, { ...timing, fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
