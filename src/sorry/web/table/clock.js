// The mover's time, counting down on their plate.

import { t } from "../i18n/language.js";
import { h } from "../ui/dom.js";
import { play } from "./sounds.js";
import { spanWords } from "./terms.js";

/** @import { TableScreen } from "./table.js" */

const HURRY_SECONDS = 10;

/** @param {number} seconds */
const shown = (seconds) =>
  seconds < 3600
    ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
    : spanWords(seconds, (size) => seconds >= size * (size > 3600 ? 2 : 1));

/** Returns a function that stops it. @param {TableScreen} table */
export function runClock(table) {
  const face = h("span", { class: "seat-clock", role: "timer", "aria-live": "off", title: t("clock") });
  let [deadline, warned] = [0, false];

  function tick() {
    const { view, playback, seats } = table;
    const { turn } = view.board;
    const plate = deadline && turn && turn === playback.board.turn && seats.of(turn);
    if (!plate) return face.remove();
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const isUrgent = left <= HURRY_SECONDS;
    face.textContent = shown(left);
    face.classList.toggle("urgent", isUrgent);
    plate.append(face);
    if (isUrgent && !warned && view.you.colours.includes(turn)) {
      play("turn");
      table.say(t("clock-hurry", { seconds: left }));
    }
    warned = isUrgent;
  }

  function wind() {
    const left = table.view.clock?.left ?? null;
    deadline = left === null ? 0 : Date.now() + 1000 * left;
    tick();
  }

  const [timer, stopHearing] = [setInterval(tick, 250), table.connection.on("view", wind)];
  wind();
  return () => {
    clearInterval(timer);
    stopHearing();
  };
}
