// A release's files: from the browser's cache, or else fetched, checked against their hash and kept there.
// The build copies this into the service worker.

import { XzReadableStream } from "./xz.js";

/** @typedef {{path: string, sha256: string, size: number}} SiteFile */

const STALLED_MS = 20000;

/** Null where the browser keeps no files, as on plain HTTP. @param {string} root the site's address */
export const openCache = async (root) =>
  (await globalThis.caches?.open(`sorry ${root}`).catch(() => null)) ?? null;

/** A file that two releases share is kept once. @param {string} root @param {SiteFile} file */
export const keyOf = (root, { sha256 }) => `${root}?${sha256}`;

/** @param {Blob} content @param {SiteFile} file */
async function isWhole(content, { sha256, size }) {
  if (!crypto.subtle) return content.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** @param {string} root @param {SiteFile} file @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function download(root, file, cache, onProgress) {
  const givingUp = new AbortController();
  let timer = setTimeout(() => givingUp.abort(), STALLED_MS);
  try {
    const answer = await fetch(new URL(file.path, root), { cache, signal: givingUp.signal });
    const reader = answer.body?.getReader();
    const chunks = [];
    for (let bytes = 0, read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => givingUp.abort(), STALLED_MS);
      chunks.push(read.value);
      bytes += read.value.length;
      onProgress(bytes);
    }
    const content = new Blob(chunks, { type: answer.headers.get("Content-Type") ?? "" });
    return (await isWhole(content, file)) ? content : null;
  } finally {
    clearTimeout(timer);
  }
}

/** A fifth smaller than gzip, but slow, so it is unpacked once and kept so. @param {Blob} packed */
const unpacked = (packed) => new Response(new XzReadableStream(packed.stream())).blob();

/**
 * Throws if the file cannot be had whole. `kept` says whether it is now in the cache.
 * @param {string} root @param {SiteFile} file @param {(bytes: number) => void} [onProgress]
 */
export async function obtain(root, file, onProgress = () => {}) {
  const cache = await openCache(root);
  const known = await cache?.match(keyOf(root, file));
  if (known) return { response: known, kept: true };
  // The second try is for a damaged copy in the browser's ordinary cache.
  const arrived =
    (await download(root, file, "default", onProgress)) ?? (await download(root, file, "reload", onProgress));
  if (!arrived) throw new Error(`${file.path} is not the file of this release.`);
  const content = file.path.endsWith(".xz") ? await unpacked(arrived) : arrived;
  const putting = cache?.put(keyOf(root, file), new Response(content));
  return {
    response: new Response(content),
    kept: Boolean(await putting?.then(() => true).catch(() => false)),
  };
}
