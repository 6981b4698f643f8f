// The served page's service worker, which is there only for notifications. It answers no request and keeps no
// file, so an upgrade of the server never waits for it. It is a classic script, since not every browser takes a module.

/** Its types cannot be loaded beside a page's. @type {any} */
const service = self;
const site = service.registration.scope;

/** @typedef {{token: string, language: string, key: string}} Renewal all that is needed to subscribe with no page open */

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work
 */
function stored(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`sorry notifications ${new URL(site).pathname}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("renewal");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("renewal", mode);
      const request = work(transaction.objectStore("renewal"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Safari ends a subscription whose pushes show nothing, so each is shown. @param {any} event */
async function show({ data }) {
  const { title, body, language, table, waiting } = data.json();
  const options = { body, lang: language, tag: table, renotify: true, icon: "icon-192.png" };
  await service.registration.showNotification(title, options);
  await service.navigator.setAppBadge?.(waiting).catch(() => {});
}

/** In the tab that has that table, or else in the game's latest tab, or else in a new one. @param {any} event */
async function openTable({ notification }) {
  notification.close();
  const address = `${site}#/table/${encodeURIComponent(notification.tag)}`;
  /** @type {any[]} */
  const tabs = await service.clients.matchAll({ type: "window" });
  const ours = tabs.filter(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === site);
  const tab = ours.find(({ url }) => url === address) ?? ours[0];
  if (!tab) return service.clients.openWindow(address);
  await Promise.allSettled([tab.focus(), tab.navigate(address)]);
}

async function renew() {
  /** @type {Renewal | null} */
  const renewal = await stored("readonly", (store) => store.get(0));
  if (!renewal) return;
  const { token, language, key } = renewal;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await service.registration.pushManager.subscribe(options)).toJSON();
  await fetch("api/notifications", {
    method: "PUT",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, language }),
  });
}

/** @type {Record<string, (event: any) => Promise<unknown>>} */
const HANDLERS = {
  install: () => service.skipWaiting(),
  // Only a page that it controls can be sent to a table.
  activate: () => service.clients.claim(),
  message: ({ data }) => stored("readwrite", (store) => store.put(data, 0)),
  push: show,
  notificationclick: openTable,
  pushsubscriptionchange: renew,
};

for (const [type, handle] of Object.entries(HANDLERS))
  service.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));
