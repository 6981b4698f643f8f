// Getting the page ready to work with no network, and taking up a new release.

import { lookUp, t, whenWorded } from "../../i18n/language.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { PlainError } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";

const RETRY_MS = 5000;
const FAILURES_UNSAID = 2;

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** @type {"unknown" | "preparing" | "ready" | "stalled" | "impossible"} */
let state = workers ? (workers.controller ? "unknown" : "preparing") : "impossible";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** The browser's offer to put the game on the home screen. @type {any} */
let offer = null;
let line = h("div");
let begun = false;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  draw();
});

/** @param {ServiceWorker} worker @param {string} question @returns {Promise<boolean>} */
function askWorker(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {ServiceWorker} worker @param {ServiceWorkerState[]} states */
async function reaches(worker, ...states) {
  while (![...states, "redundant"].includes(worker.state))
    await new Promise((wake) => worker.addEventListener("statechange", wake, { once: true }));
  return worker.state !== "redundant";
}

/** Whether every file is here now. Any that the browser has thrown away is fetched again. @param {ServiceWorkerContainer} container */
async function becomeWhole(container) {
  registration = (await container.getRegistration(".")) ?? (await container.register("sw.js"));
  // A registration for a folder above ours is somebody else's.
  if (registration.scope !== new URL(".", location.href).href)
    registration = await container.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) await container.register("sw.js");
  if (!worker || !(await reaches(worker, "activated"))) return false;
  if (await askWorker(worker, "whole?")) return true;
  // The host may have only a later release's files by now.
  await lookForRelease();
  const later = registration.waiting;
  return Boolean(later && (await askWorker(later, "take over")) && (await reaches(later, "activated")));
}

/** It goes on from the files that an earlier try brought. */
async function lookForRelease() {
  await registration?.update().catch(() => {});
  if (registration?.installing && !(await reaches(registration.installing, "installed")))
    setTimeout(lookForRelease, 12 * RETRY_MS);
  draw();
}

export async function getReady() {
  if (!workers || begun) return;
  begun = true;
  await whenWorded;
  for (let failures = 1; !(await becomeWhole(workers).catch(refused)); failures += 1) {
    if (state === "impossible") return draw();
    if (failures > FAILURES_UNSAID) state = "stalled";
    draw();
    await new Promise((wake) => setTimeout(wake, RETRY_MS * Math.min(failures, 6)));
  }
  if (state !== "unknown" && !line.isConnected) toast(t("ready-ready"));
  state = "ready";
  draw();
  addEventListener("online", lookForRelease);
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  await lookForRelease();
}

/** @param {any} error */
function refused(error) {
  if (["SecurityError", "NotSupportedError"].includes(error?.name)) state = "impossible";
  return false;
}

/** Offered only on the first screen, and only if no other tab may be in a game. */
async function takeUpRelease() {
  const worker = registration?.waiting;
  if (worker && !(await askWorker(worker, "take over"))) throw new PlainError(t("release-other-tabs"));
  if (worker) await reaches(worker, "activated");
  location.reload();
}

async function install() {
  const offered = offer;
  offer = null;
  draw();
  await offered.prompt();
}

function draw() {
  if (!line.classList.contains("readiness")) return;
  // Safari on a phone makes no offer, and has this instead.
  const byHand = /** @type {any} */ (navigator).standalone === false && state === "ready";
  fill(
    line,
    h(
      "p",
      { class: "small", role: "status" },
      state === "ready" && icon("check"),
      state !== "unknown" && lookUp(`ready-${state}`),
    ),
    byHand && h("p", { class: "muted small" }, t("install-by-hand")),
    offer && button([icon("download"), t("install")], install),
    registration?.waiting &&
      registration.active &&
      button([icon("download"), t("release-take")], takeUpRelease),
  );
  line.dataset.state = state;
}

export function readiness() {
  line = h("div", { class: "readiness" });
  draw();
  return line;
}
