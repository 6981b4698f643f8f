// The web worker: our own Python, hosting the tables. engine.js talks to it from the page.

import { changes, failureOf, forPython } from "./database.js";
import { obtain } from "./downloads.js";
import { addBundle, startPython } from "./python.js";

/** @import { SiteFile } from "./downloads.js" */
/**
 * What the build says of the engine.
 * @typedef {{lock: object, loader: SiteFile, runtime: SiteFile} & Record<"wasm" | "stdlib" | "game" | "numpy", SiteFile>} Release
 */

const RETRY_MS = [1000, 2000, 5000];

/** @param {object} news */
const tell = (news) => postMessage(news);

/** Fetches files for as long as it takes, and reports how far they are. @param {string} root @param {"game" | "coach"} part @param {SiteFile[]} files */
function fetchAll(root, part, files) {
  const arrived = files.map(() => 0);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  return files.map(async (file, index) => {
    /** @param {number} bytes */
    const report = (bytes, stalled = false) => {
      arrived[index] = bytes;
      tell({ type: "progress", part, share: arrived.reduce((sum, each) => sum + each) / total, stalled });
    };
    for (let tries = 0; ; tries += 1) {
      try {
        const { response } = await obtain(root, file, report);
        report(file.size);
        return response;
      } catch {
        report(0, true);
        await new Promise((wake) => setTimeout(wake, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
      }
    }
  });
}

/** @param {string} name @param {string} parts */
async function database(name, parts) {
  const writes = name.startsWith("add");
  try {
    const value = await forPython[name](...JSON.parse(parts));
    if (writes) tell({ type: "storage", failure: null });
    return JSON.stringify({ value });
  } catch (error) {
    const failure = failureOf(error);
    if (writes && failure !== "taken") tell({ type: "storage", failure });
    return JSON.stringify({ failure });
  }
}

/** @param {string} root @param {Release} release */
async function start(root, release) {
  const [wasm, stdlib, game] = fetchAll(root, "game", [release.wasm, release.stdlib, release.game]);
  const [loader, runtime] = [release.loader, release.runtime].map(({ path }) => new URL(path, root).href);
  const python = await startPython({ loader, runtime }, { wasm, stdlib, game }, release.lock);
  /** @type {Promise<void> | undefined} */
  let numpy;
  const addNumpy = async () => {
    await addBundle(python, await fetchAll(root, "coach", [release.numpy])[0]);
    python.runPython("import importlib; importlib.invalidate_caches()");
    tell({ type: "loaded", part: "coach" });
  };
  const loadNumpy = () => {
    numpy ??= addNumpy();
    return numpy;
  };
  /** @param {number} number @param {string} message */
  const push = (number, message) => tell({ type: "push", number, message });
  const host = python.pyimport("sorry.offline.host").Host(database, loadNumpy, push);
  changes.onmessage = ({ data }) => settled(host.catch_up(data)).catch(() => {});
  Object.assign(globalThis, { python });
  tell({ type: "loaded", part: "game" });
  return host;
}

/** A coroutine must be let go of by hand. @param {any} coroutine */
async function settled(coroutine) {
  try {
    return await coroutine;
  } finally {
    coroutine.destroy();
  }
}

/** @type {Promise<any>} */
let hosting;

addEventListener("message", async ({ data }) => {
  const { type, number } = data;
  try {
    if (type === "start") hosting = start(data.root, data.release);
    const host = await hosting;
    if (type === "watch") host.watch(number, data.id, data.token ?? "", data.language);
    if (type === "unwatch") host.stop_watching(number);
    if (type !== "ask") return;
    const { method, address, token, language, body } = data.asked;
    tell({
      type: "answer",
      number,
      text: await settled(host.answer(method, address, token ?? "", language, body ?? "")),
    });
  } catch (error) {
    console.warn(error);
    const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    tell({ type: "failed", why: tooOld ? "old" : "broken" });
  }
});
