// This browser's subscription to Web Push. One serves all the players on the device.

import { request } from "../hosts/api.js";
import { language, t } from "../i18n/language.js";
import { deviceToken } from "../storage/device.js";
import { recall, remember } from "../storage/storage.js";
import { PlainError } from "../ui/errors.js";

/** Why there can be no notifications here, if there cannot. */
export function obstacle() {
  if (!isSecureContext) return t("push-needs-https");
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only an iPhone or an iPad has this.
    const isInSafari = /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 0;
    return isInSafari ? t("push-needs-home-screen") : t("push-unsupported");
  }
  return permission() === "denied" ? t("push-refused") : null;
}

function permission() {
  if ("Notification" in window) return Notification.permission;
}

export const isOn = () => recall("notifications", false) && permission() === "granted";

/** Call it straight from a tap, or the browser will not ask. Gives whether the player agreed. */
export async function turnOn() {
  if ((await window.Notification.requestPermission()) !== "granted") return false;
  await inTurn(subscribe);
  remember("notifications", true);
  keepSubscribed();
  return true;
}

export function turnOff() {
  return inTurn(async () => {
    await request("DELETE notifications", { token: deviceToken() });
    remember("notifications", false);
    keptIn = "";
    const { active, pushManager } = await worker();
    active?.postMessage(null);
    await (await pushManager.getSubscription())?.unsubscribe();
  });
}

/** The language that the server was last told of. */
let keptIn = "";

/** Mends whatever has changed since the last visit. If that fails, the next call tries again. */
export function keepSubscribed() {
  addEventListener("wordschange", keepSubscribed);
  addEventListener("hashchange", clearSeen);
  document.addEventListener("visibilitychange", clearSeen);
  inTurn(async () => isOn() && keptIn !== language() && (await subscribe())).then(clearSeen, () => {});
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** Or a quick tap on the switch could overtake the one before. @param {() => Promise<unknown>} work */
function inTurn(work) {
  latest = latest.then(work, work);
  return latest;
}

async function worker() {
  await navigator.serviceWorker.register("service-worker.js");
  return navigator.serviceWorker.ready;
}

async function subscribe() {
  const [token, wanted] = [deviceToken(), language()];
  const { key, subscribed } = await request("GET notifications", { token });
  const { endpoint, keys } = await fromBrowser(key, subscribed).catch(() => {
    throw new PlainError(t("push-failed"));
  });
  await request("PUT notifications", { token, body: { endpoint, keys } });
  (await worker()).active?.postMessage({ token, language: wanted, key });
  keptIn = wanted;
}

/** One that the server has dropped is dead, and so is one for another key. @param {string} key @param {boolean} isKnown */
async function fromBrowser(key, isKnown) {
  const { pushManager } = await worker();
  const old = await pushManager.getSubscription();
  const signer = String.fromCharCode(
    ...new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0)),
  );
  if (!isKnown || signer !== atob(key.replace(/-/g, "+").replace(/_/g, "/"))) await old?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return /** @type {import("../hosts/wire.js").Subscription} */ (subscription.toJSON());
}

/** A table that is on the screen needs no notification. */
async function clearSeen() {
  if (document.hidden || !isOn()) return;
  for (const each of (await (await navigator.serviceWorker.getRegistration())?.getNotifications()) ?? [])
    if (location.hash === `#/table/${each.tag}`) each.close();
}
