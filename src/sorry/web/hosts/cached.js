// What the server offers. Each answer is asked for once a visit.

import { language } from "../i18n/language.js";
import { request } from "./api.js";

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @template T @param {string} key @param {() => Promise<T>} ask @returns {Promise<T>} */
function once(key, ask) {
  let answer = answers.get(key);
  if (!answer) {
    answer = ask();
    answer.catch(() => answers.delete(key));
    answers.set(key, answer);
  }
  return answer;
}

export const getBots = () => once(`${language()} bots`, () => request("GET bots"));

/** @param {string} rules */
export const getRules = (rules) =>
  once(`${language()} rules ${rules}`, () => request("GET rules", { query: { rules } }));

/** Asked for afresh, because a restart with `--lan` changes it. */
export const getServer = () => request("GET server");
