// Requests to whichever host has the tables.

import { language, lookUp, t } from "../i18n/language.js";
import { deviceToken } from "../storage/device.js";
import { PlainError } from "../ui/errors.js";
import { host } from "./host.js";

/** @import { Routes } from "./wire.js" */
/**
 * What a route needs: the parts of its path by name, and any `query` and `body`.
 * @template {keyof Routes} R
 * @typedef {Omit<Routes[R], "answer"> & {token?: string | null, patience?: number}} Question
 */

const PATIENCE_MS = 15000;

/** The errors that the server words for programs. We have our own words for them. */
const FOR_PROGRAMS = ["token", "stale", "malformed", "too-long", "internal"];

export class ApiError extends PlainError {
  /**
   * @param {string} message in plain words, fit to show
   * @param {number} status 0 when no answer came from the game's server
   * @param {{code?: string | null, key?: string | null}} [names] the server's, for the kind of error and its message
   */
  constructor(message, status, { code, key } = {}) {
    super(message);
    this.status = status;
    this.code = code ?? "";
    this.key = key ?? "";
  }
}

/**
 * @param {unknown} error
 * @param {number[]} statuses
 */
export function failedWith(error, ...statuses) {
  return error instanceof ApiError && statuses.includes(error.status);
}

/**
 * Sends a request, and gives the answer's JSON or text. One about players has the device's token.
 * @template {keyof Routes} R
 * @param {R} route the method, and the path after `api/`
 * @param {Question<R>} [question]
 * @returns {Promise<Routes[R]["answer"]>}
 */
export async function request(route, question) {
  const usual = route.includes(" players") ? deviceToken() : null;
  /** @type {Record<string, any>} */
  const { query = {}, body, token = usual, patience = PATIENCE_MS, ...parts } = question ?? {};
  const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(parts[name])).split(" ");
  const search = String(
    new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)),
  );
  const address = search ? `${path}?${search}` : path;
  return answerOf(
    await host.send({ method, address, token, language: language(), body: JSON.stringify(body) }, patience),
  );
}

/** Its JSON or text, unless it is a refusal. @param {import("./host.js").Answered | null} answered */
function answerOf(answered) {
  let answer;
  try {
    answer = answered?.isJson && answered.text ? JSON.parse(answered.text) : answered?.text;
  } catch {
    // It was cut short.
  }
  if (!answered || answer === undefined) throw new ApiError(t("error-unreachable"), 0);
  const { status } = answered;
  if (status < 300) return answer;
  if (answer.error) {
    const words = FOR_PROGRAMS.includes(answer.code) ? lookUp(`api-error-${answer.code}`) : answer.error;
    throw new ApiError(words, status, answer);
  }
  // Not the game's own words, so a proxy is speaking for it.
  if (status >= 502) throw new ApiError(t("error-unreachable"), 0);
  throw new ApiError(t("error-proxy"), status);
}
