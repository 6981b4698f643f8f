// A player for pace.py, and a clock that jumps over the table's pauses and animations while it adds them up.

const THINKING_MS = 1000;
const real = { setTimeout: setTimeout.bind(window), clearTimeout: clearTimeout.bind(window), fetch };
const timers = new Map();
let [now, ids, asking] = [0, 0, 0];

function schedule(act, delay) {
  timers.set(--ids, { act, due: now + delay });
  return ids;
}

performance.now = () => now;
// The connection keeps real time.
window.setTimeout = (act, delay = 0) =>
  /\/(table|board)\//.test(new Error().stack.split("\n")[2]) ? schedule(act, delay) : real.setTimeout(act, delay);
window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout(id);
Element.prototype.animate = (_, timing) => {
  const animation = { finish: () => animation.onfinish?.(), cancel: () => timers.delete(id) };
  const id = schedule(animation.finish, timing.duration ?? timing);
  return animation;
};
// The clock stands still until the computer has replied, so the machine's speed does not count.
window.fetch = async (address, options) => {
  asking += 1;
  const answer = await real.fetch.call(window, address, options);
  const text = await answer.text();
  asking -= 1;
  return Object.assign(answer, { text: async () => text, json: async () => JSON.parse(text) });
};

async function settle() {
  do await scheduler.postTask(() => {}, { priority: "background" });
  while (asking || document.querySelector(".table[data-state=waiting]"));
}

/** The same position always gets the same choice, so that every version plays the same games. */
function choose(table) {
  const pawns = [...table.querySelectorAll(".pawn")].map(({ dataset }) => dataset.pawn).sort();
  const lit = table.querySelectorAll(".target:not(.selected, .quiet), .prompt-actions :not([data-key=back])[data-key]");
  const rank = ({ dataset }) =>
    [...`${dataset.target ?? dataset.key}${pawns}`].reduce(
      (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
      0,
    );
  return [...lit].sort((a, b) => rank(a) - rank(b))[0];
}

function tap(choice) {
  if (choice.matches("button")) return choice.click();
  const { x, y, width, height } = choice.querySelector(".target-glow").getBoundingClientRect();
  const finger = { pointerId: 1, pointerType: "touch", isPrimary: true };
  for (const type of ["pointerdown", "pointerup"]) {
    const event = new PointerEvent(type, { ...finger, clientX: x + width / 2, clientY: y + height / 2 });
    choice.ownerSVGElement.dispatchEvent(event);
  }
}

window.playToTheEnd = async () => {
  const table = document.querySelector(".table");
  const seen = { taps: 0, computer: 0, watching: 0, briefest: Infinity };
  let [ready, dealt] = [THINKING_MS, -Infinity];
  table.addEventListener("statechange", () => {
    ready = table.dataset.state === "choosing" ? now + THINKING_MS : Infinity;
  });
  // A card lies face up from the end of its flip until the next one begins.
  new MutationObserver((changes) => {
    const flips = (nodes) => [...nodes].some((node) => node.matches?.(".flying-card"));
    for (const { addedNodes, removedNodes } of changes) {
      if (flips(removedNodes)) dealt = now;
      if (flips(addedNodes)) seen.briefest = Math.min(seen.briefest, now - dealt);
    }
  }).observe(table, { subtree: true, childList: true });

  for (await settle(); table.dataset.state !== "over"; await settle()) {
    const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
    const then = Math.min(ready, timer?.due ?? Infinity);
    if (then === Infinity) throw new Error(`The table stays ${table.dataset.state}.`);
    const isTapped = then === ready;
    if (table.querySelector(".side.its-turn[data-colour=yellow]")) seen.computer += then - now;
    if (table.dataset.state !== "choosing") seen.watching += then - now;
    now = then;
    if (isTapped) {
      seen.taps += 1;
      ready = now + THINKING_MS;
      tap(choose(table));
    } else {
      timers.delete(id);
      const thinking = ready < Infinity ? THINKING_MS - (ready - now) : 0;
      timer.act();
      // A move that plays itself was waited for too.
      if (ready === Infinity) seen.watching += thinking;
    }
  }
  return seen;
};
