// What the server offers. Each answer is asked for once a visit.

import { request } from "./api.js";

/** @import { Bots, RulesInfo, ServerInfo } from "./types.js" */

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} path */
function once(path) {
  let answer = answers.get(path);
  if (!answer) {
    answer = request("GET", path);
    answer.catch(() => answers.delete(path));
    answers.set(path, answer);
  }
  return answer;
}

/** @returns {Promise<Bots>} */
export function getBots() {
  return once("bots");
}

/**
 * @param {string} rules
 * @returns {Promise<RulesInfo>}
 */
export function getRules(rules) {
  return once(`rules?rules=${encodeURIComponent(rules)}`);
}

/**
 * Asked for afresh, because a restart with `--lan` changes it.
 * @returns {Promise<ServerInfo>}
 */
export function getServer() {
  return request("GET", "server");
}
