// Every sound is made here from oscillators, so there is nothing to download.

import { settings } from "../storage/settings.js";

/**
 * A note: when it starts and how long it lasts in seconds, its pitch, the pitch it bends to, and its wave.
 * @typedef {[start: number, length: number, pitch: number, bend?: number, wave?: OscillatorType]} Note
 */

/** So many semitones above middle C. @param {number} semitones */
const tone = (semitones) => 261.63 * 2 ** (semitones / 12);
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

/** @param {number[]} semitones @param {number} beat @returns {Note[]} */
const tune = (semitones, beat) =>
  semitones.map((step, index) => [index * beat, index + 1 < semitones.length ? 2 * beat : 0.6, tone(step)]);

/** @type {Record<string, (count: number) => Note[]>} */
const SOUNDS = {
  // Each square is a note higher, so that a move can be counted by ear.
  hop: (count) => [[0, 0.1, tone(SCALE[count % SCALE.length] + 7)]],
  back: (count) => [[0, 0.1, tone(9 - 2 * count)]],
  card: () => [
    [0, 0.05, 900, 300],
    [0.07, 0.07, 500, 160],
  ],
  select: () => [[0, 0.06, 620, 820, "sine"]],
  // A whistle that climbs as the pawn gathers speed.
  slide: () => [
    [0, 0.3, 330, 520, "sine"],
    [0.14, 0.3, 440, 950, "sine"],
    [0.28, 0.28, 700, 1900, "sine"],
  ],
  fly: () => [[0, 0.35, 280, 900, "sine"]],
  bump: () => [
    [0, 0.14, 190, 55],
    [0, 0.05, 1400, 200, "square"],
    [0.7, 0.12, 160, 70, "sine"],
    [0.16, 0.2, tone(10), tone(9)],
    [0.38, 0.4, tone(6), tone(3)],
  ],
  home: () => tune([12, 16, 19, 24], 0.08),
  fire: () => [
    [0, 0.4, 110, 520],
    [0.08, 0.35, 160, 780],
  ],
  ice: () => tune([31, 26, 33, 28], 0.06),
  pass: () => [
    [0, 0.14, tone(2)],
    [0.14, 0.24, tone(-3)],
  ],
  refuse: () => [
    [0, 0.08, 170],
    [0.11, 0.1, 150],
  ],
  takeback: () => [[0, 0.25, 700, 260, "sine"]],
  turn: () => tune([19, 24], 0.13),
  win: () => [
    ...tune([7, 12, 16, 19, 16, 19, 24], 0.14),
    ...[0, 12, 16].map((step) => /** @type {Note} */ ([0.84, 1.4, tone(step)])),
  ],
};

/** Milliseconds on and off. @type {Record<string, number[]>} */
const VIBRATIONS = {
  card: [10],
  hop: [6],
  back: [6],
  slide: [8, 90, 12, 70, 16, 45, 22, 25, 40],
  bump: [90, 50, 140],
  home: [30, 50, 30, 50, 80],
  win: [70, 70, 70, 70, 70, 210, 70, 210, 400],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** Browsers allow sound only after a tap or a key, so call this from one. */
export function wakeSound() {
  if (!settings().sound || !globalThis.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Sounds a moment, and lets it be felt. @param {string} name @param {number} [count] */
export function play(name, count = 0) {
  if (name in VIBRATIONS && settings().vibration && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(VIBRATIONS[name]);
  if (!settings().sound) return;
  if (!context && navigator.userActivation?.hasBeenActive) wakeSound();
  if (context?.state !== "running") return;
  const now = context.currentTime;
  // At the instant pace a move's hops all come together.
  if (now - (lastPlayed.get(name) ?? -1) < 0.04) return;
  lastPlayed.set(name, now);
  for (const [start, length, pitch, bend = pitch, wave = "triangle"] of SOUNDS[name](count)) {
    const [from, to] = [now + start, now + start + length];
    const oscillator = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(bend, to);
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(0.2, from + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.002, to);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(from);
    oscillator.stop(to);
  }
}
