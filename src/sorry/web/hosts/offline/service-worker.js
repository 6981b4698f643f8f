// Keeps a whole release in the browser, and answers from it. The build makes this the site's sw.js.
//
// A new release is installed only if every file arrives, and then waits until the old one's pages have closed.

import { keyOf, obtain, openCache } from "./downloads.js";

/** The build fills it in. @type {{page: string, files: import("./downloads.js").SiteFile[]}} */
const RELEASE = { page: "", files: [] };
const AT_ONCE = 4;
const PAGE_PATIENCE_MS = 5000;

/** Its types cannot be loaded beside a page's. @type {any} */
const worker = self;
const root = worker.registration.scope;
const byAddress = new Map(RELEASE.files.map((file) => [new URL(file.path, root).href, file]));

/** What has arrived stays, so a later try goes on from there. */
async function keepEverything() {
  const waiting = [...RELEASE.files];
  const fetchSome = async () => {
    for (let file = waiting.shift(); file; file = waiting.shift())
      if (!(await obtain(root, file)).kept) throw new Error("There is no room for this release.");
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function dropOlderReleases() {
  const cache = await openCache(root);
  const ours = new Set(RELEASE.files.map((file) => keyOf(root, file)));
  // A still newer one may be arriving.
  if (cache && !worker.registration.installing)
    for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
  await worker.clients.claim();
}

/** @param {BodyInit} page */
const asPage = (page) => new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });

/**
 * If the browser has thrown files away, the host may have only a later release's by now. So the page is then
 * the host's own, which has its worker take over.
 */
async function firstPage() {
  const kept = new Set((await (await openCache(root))?.keys())?.map(({ url }) => url));
  if (RELEASE.files.every((file) => kept.has(keyOf(root, file)))) return asPage(RELEASE.page);
  const hosts = await Promise.race([
    fetch(root, { cache: "no-cache" }).catch(() => null),
    new Promise((giveUp) => setTimeout(giveUp, PAGE_PATIENCE_MS)),
  ]);
  if (hosts?.ok) return asPage(hosts.body);
  // With nothing to show, the browser's own word on the network is the true one.
  return kept.size > 0 ? asPage(RELEASE.page) : Response.error();
}

/** @param {string} question @param {MessagePort} port */
async function reply(question, port) {
  if (question === "whole?")
    return port.postMessage(
      await keepEverything().then(
        () => true,
        () => false,
      ),
    );
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((/** @type {{url: string}} */ { url }) => url.startsWith(root)).length <= 1;
  port.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(reply(event.data, event.ports[0])),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const file = byAddress.get(address);
  if (address === root || address === `${root}index.html`) event.respondWith(firstPage());
  else if (file) event.respondWith(obtain(root, file).then(({ response }) => response));
});
