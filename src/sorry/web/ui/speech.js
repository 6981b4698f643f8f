// The browser's own speech.

import { t } from "../i18n/language.js";
import { changeSettings, settings } from "../storage/settings.js";
import { button, dropdown, field, toggle } from "./controls.js";
import { h, refill } from "./dom.js";
import { icon } from "./icons.js";
import { chooseVoice, passOver, voice, voices } from "./voices.js";

const RATES = { slow: 0.85, normal: 1, fast: 1.25, instant: 1.25 };
// Some voices never report their end, and the game must not wait for ever.
const MOST_MS_A_LETTER = 130;
const MOST_MS_TO_BEGIN = 1500;
const FAULTS_OF_A_VOICE = ["language-unavailable", "voice-unavailable", "synthesis-failed"];

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/** What is being said, or waits to be, each with what to call at its end. @type {Map<SpeechSynthesisUtterance, () => void>} */
const unfinished = new Map();
let done = Promise.resolve();
/** Whether the last control was pressed by a finger or a mouse, and so not by a keyboard or a screen reader. */
let byPointer = false;
let pointerHadSize = false;
let awake = false;

// Asking makes a browser begin to load them.
synthesis?.getVoices();
addEventListener("keydown", hush, { capture: true });
addEventListener("pagehide", hush);
addEventListener("click", notePress, { capture: true });
addEventListener("pointerdown", notePointer, { capture: true });

/** TalkBack's is a mouse of one pixel that presses with no force. @param {PointerEvent} event */
function notePointer({ width, height, pressure, pointerType }) {
  const isTalkBack = /Android/.test(navigator.userAgent) && pointerType === "mouse" && pressure === 0;
  pointerHadSize = width + height > 0 && !isTalkBack;
}

/** Screen readers click with no count, or after a pointer that has no size or no source. @param {any} click */
const isReal = (click) => click.detail > 0 && click.mozInputSource !== 0 && pointerHadSize;

/** @param {MouseEvent} event */
function notePress(event) {
  if (!event.isTrusted) return;
  byPointer = isReal(event);
  pointerHadSize = false;
  // A screen reader is about to say what its press has done.
  if (!byPointer) hush();
  // Safari speaks only after it has once been asked to during a tap.
  else if (!awake && voice() && settings().readAloud !== false) {
    awake = true;
    synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voice() }));
  }
}

/** Nobody's screen reader is talked over unasked. @param {boolean} forLittleOnes whether to, if nobody has chosen */
const isWanted = (forLittleOnes) => settings().readAloud ?? (forLittleOnes && byPointer);

/** @param {boolean} forLittleOnes */
export const readsAloud = (forLittleOnes) => isWanted(forLittleOnes) && settings().sound && Boolean(voice());

/** Says it after whatever is being said. @param {string} words */
export function speak(words) {
  const chosen = voice();
  if (!chosen || !words || document.hidden) return;
  const rate = RATES[settings().pace];
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), {
    voice: chosen,
    lang: chosen.lang,
    rate,
  });
  const earlier = done;
  done = new Promise((resolve) => {
    const end = () => {
      unfinished.delete(utterance);
      resolve();
    };
    unfinished.set(utterance, end);
    utterance.onend = end;
    utterance.onerror = ({ error }) => {
      if (FAULTS_OF_A_VOICE.includes(error)) passOver(chosen);
      end();
    };
    earlier.then(() => setTimeout(end, MOST_MS_TO_BEGIN + (words.length * MOST_MS_A_LETTER) / rate));
  });
  synthesis?.speak(utterance);
}

/** Resolves when there is nothing more to say. */
export const spoken = () => done;

export function hush() {
  if (unfinished.size > 0) synthesis?.cancel();
  for (const end of unfinished.values()) end();
}

/** @param {boolean} on @param {boolean} [forLittleOnes] whether it need be on only for them */
export function setReadAloud(on, forLittleOnes = false) {
  changeSettings(
    on ? { readAloud: forLittleOnes && byPointer ? null : true, sound: true } : { readAloud: false },
  );
  hush();
}

/** @param {boolean} forLittleOnes @param {() => void} onChange */
export function readAloudSwitch(forLittleOnes, onChange) {
  return toggle(t("read-aloud"), t("read-aloud-note"), isWanted(forLittleOnes), (on) => {
    setReadAloud(on, forLittleOnes);
    if (on) speak(t("read-aloud-on"));
    onChange();
  });
}

/** Lets the player choose a voice for this language, and hear it. */
export function voicePicker() {
  const picker = h("div", { class: "voice-picker" });
  const hear = () => {
    hush();
    speak(t("read-aloud-on"));
  };
  const choose = (/** @type {SpeechSynthesisVoice} */ chosen) => {
    chooseVoice(chosen);
    hear();
  };
  const draw = () => {
    const options = voices().map((value) => ({ value, label: value.name }));
    const chosen = voice();
    refill(
      picker,
      chosen && [
        field(t("voice"), dropdown(options, chosen, choose, { translate: "no", "data-key": "voice" })),
        button([icon("speech"), t("voice-hear")], hear, { "data-key": "hear", "data-repeats": true }),
      ],
      h("p", { class: "muted small" }, t(chosen ? "voice-note" : "read-aloud-no-voice")),
    );
  };
  // A browser may list its voices late, or be given a new one.
  const redraw = () =>
    picker.isConnected ? draw() : synthesis?.removeEventListener("voiceschanged", redraw);
  synthesis?.addEventListener?.("voiceschanged", redraw);
  draw();
  return picker;
}

export const hasVoice = () => Boolean(voice());
