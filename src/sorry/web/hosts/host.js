// Where the tables are kept: on the server that sent this page, unless hosts/offline/main.js says otherwise.

import { doubtRelease, isOutdated, noteRelease } from "./release.js";
import { Socket } from "./socket.js";

/** @typedef {{method: string, address: string, token?: string | null, language: string, body?: string}} Asked */
/** @typedef {{status: number, text: string, isJson: boolean}} Answered */
/** @typedef {{ping: () => void, close: () => void}} Line */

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
    noteRelease(response);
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
  follow(id, hello, onMessage, onQuiet, onLost) {
    const path = `api/tables/${encodeURIComponent(id)}/socket`;
    const lose = () => {
      doubtRelease();
      onLost();
    };
    // A socket's messages name no release, and it may be all that is heard after a restart.
    return new Socket(path, { type: "hello", ...hello }, isOutdated, onMessage, onQuiet, lose);
  },
  can: {
    /** Other devices reach its tables: guests, a television, a player who deletes one. */
    shareTables: true,
    /** It needs no time to start. */
    listTablesAtOnce: true,
    /** Asking for its copy of our seats costs no request over the network. */
    listSeatsAtOnce: false,
  },
  /** What it adds to our screens. */
  panels: {
    /** Whether it works without a network yet, and any new release. @type {() => Element | null} */
    readiness: () => null,
    /** @type {(onImport: () => unknown) => Element | null} */
    backup: () => null,
    /** How to get a game on several devices, if it cannot share tables. @type {() => Element | null} */
    secondDevice: () => null,
  },
};
