// Which of the device's voices reads aloud. Voices that are not on the device are never used, so no word leaves it.

import { baseOf, language } from "../i18n/language.js";
import { changeSettings, settings } from "../storage/settings.js";

// Apple's jokes and the robots that screen readers use. Safari translates their names, but not their addresses.
const ODD = new RegExp(
  `\\b(${[
    "albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess",
    "superstar|trinoids|whisper|wobble|zarvox|fred|junior|kathy|ralph",
    "eloquence|eddy|flo|grandma|grandpa|jacques|reed|rocko|sandy|shelley|espeak",
  ].join("|")})\\b`,
  "i",
);
const FINE = /premium|enhanced|natural/i;

/** The addresses of those that have failed to speak. @type {Set<string>} */
const failed = new Set();

/** "en-US" for Chrome's "en_us" and Firefox's "eng-US-f000" on Android, and the usual region for a bare "en". @param {string} tag */
function tidy(tag) {
  const [base, region = ""] = tag.split(/[-_]/);
  try {
    const locale = new Intl.Locale(/^[a-z]{2,3}$/i.test(region) ? `${base}-${region.slice(0, 2)}` : base);
    return `${locale.language}-${locale.maximize().region}`;
  } catch {
    return tag;
  }
}

/**
 * This language's voices, the best first. WebKit calls every voice the default, and Chrome on Android lists
 * regions that are not installed, so the device's own region counts for more.
 */
export function voices() {
  const regions = [...navigator.languages, language()].map(tidy).reverse();
  const rated = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(({ localService, lang }) => localService && baseOf(tidy(lang)) === baseOf(language()))
    .map((each) => {
      const names = `${each.name} ${each.voiceURI}`;
      const nearness = regions.lastIndexOf(tidy(each.lang));
      const merits = [!failed.has(each.voiceURI), !ODD.test(names), nearness, each.default, FINE.test(names)];
      return { each, merits: merits.map((merit) => Number(merit ?? 0)) };
    });
  rated.sort((a, b) => b.merits.map((merit, index) => merit - a.merits[index]).find(Boolean) ?? 0);
  return rated.map(({ each }) => each);
}

/** The one that was chosen for this language, or else the best. @returns {SpeechSynthesisVoice | undefined} */
export function voice() {
  const all = voices();
  return all.find(({ voiceURI }) => voiceURI === settings().voices[baseOf(language())]) ?? all[0];
}

/** @param {SpeechSynthesisVoice} chosen */
export function chooseVoice({ voiceURI }) {
  changeSettings({ voices: { ...settings().voices, [baseOf(language())]: voiceURI } });
}

/** Prefers any other from now on. @param {SpeechSynthesisVoice} mute */
export const passOver = ({ voiceURI }) => failed.add(voiceURI);
