// Where the tables are kept: on the server that sent this page, unless hosts/offline/main.js says otherwise.

import { Socket } from "./socket.js";

/** @typedef {{method: string, address: string, token?: string | null, language: string, body?: string}} Asked */
/** @typedef {{status: number, text: string, isJson: boolean}} Answered */
/** @typedef {{ping: () => void, close: () => void}} Line */
/**
 * What only a page with no server has to show.
 * @typedef {object} Local
 * @property {() => Element} readiness whether it works without a network yet, and any new release
 * @property {(onImport: () => unknown) => Element} safekeeping
 * @property {() => Element} secondDevice how to get a game on several devices
 */

/** Addresses are relative, so the game also works under a proxy's sub-path. @param {Asked} asked @param {number} patience */
async function send({ method, address, token, language, body }, patience) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const givingUp = new AbortController();
  const request = new Request(`api/${address}`, { method, headers, body, signal: givingUp.signal });
  const timer = setTimeout(() => givingUp.abort(), patience);
  try {
    const response = await fetch(request);
    const isJson = Boolean(response.headers.get("Content-Type")?.includes("json"));
    return { status: response.status, text: await response.text(), isJson };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export const host = {
  /** Null if no answer came. @type {(asked: Asked, patience: number) => Promise<Answered | null>} */
  send,
  /**
   * Follows a table. The listeners are those of `Socket`.
   * @type {(id: string, hello: {token: string | null, language: string}, onMessage: (message: any) => void, onQuiet: () => void, onLost: () => void) => Line}
   */
  follow: (id, hello, ...listeners) =>
    new Socket(`api/tables/${encodeURIComponent(id)}/socket`, { type: "hello", ...hello }, ...listeners),
  /** @type {Local | null} */
  local: null,
};
