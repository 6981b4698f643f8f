// Makes the web worker the host of this page's tables.

import { lookUp, t } from "../../i18n/language.js";
import { secret } from "../../storage/device.js";
import { h } from "../../ui/dom.js";
import { host } from "../host.js";
import { backup } from "./backup.js";
import { dropSeats, failureOf, keptPlayers, keptSeats } from "./database.js";
import { Engine } from "./engine.js";
import { getReady, readiness } from "./installing.js";
import { askToLast } from "./persistence.js";
import { serverLink, showTrouble } from "./status.js";

/** @import { Answered, Asked } from "../host.js" */

/** The build has answered these, so that the first screen and the lesson need no engine. */
const PREPARED = ["bots", "server", "lesson", "rules?rules=classic"];

const release = JSON.parse(document.querySelector("meta[name=engine]")?.getAttribute("content") ?? "{}");
const engine = new Engine(release, getReady);

/** @param {unknown} value @returns {Answered} */
const json = (value, status = 200) => ({ status, text: JSON.stringify(value), isJson: true });

/** @param {Asked} asked */
async function prepared({ address, language }) {
  const answer = await fetch(new URL(`answers/${language}/${address.split("?")[0]}.json`, import.meta.url));
  return json(await answer.json());
}

/** @param {unknown} error */
function storageFailed(error) {
  const code = `storage-${failureOf(error)}`;
  showTrouble("storage", code);
  return json({ error: lookUp(code) }, 503);
}

/** What a first screen needs to know before there is an engine. @param {Asked} asked */
async function fromTheStore({ method, address }) {
  const [path, query] = address.split("?");
  const route = `${method} ${path}`;
  if (route === "POST kept/device") return json({ secret: secret(), seats: await keptSeats() });
  if (route === "DELETE kept/seats")
    return dropSeats(new URLSearchParams(query).get("tables")?.split(",") ?? []).then(() => json({}));
  if (route === "GET players") return json({ players: await keptPlayers() });
  const isEmpty = route === "GET players/tables" && (await keptPlayers()).length === 0;
  return isEmpty ? json({ players: [], tables: [], damaged: [], endings: {} }) : null;
}

/** @param {Asked} asked @returns {Promise<Answered | null>} */
async function send(asked) {
  const { address, method } = asked;
  if (address === "health") return json({});
  const known = PREPARED.includes(address)
    ? await prepared(asked).catch(() => null)
    : await fromTheStore(asked).catch(storageFailed);
  if (known) return known;
  const answer = await engine.ask(asked);
  if (answer === null) return json({ error: lookUp(`engine-${engine.failure ?? "restarted"}`) }, 503);
  const [status, text] = [Number(answer.slice(0, 3)), answer.slice(3)];
  if (method === "POST" && address === "tables" && status === 200) askToLast();
  return { status, text, isJson: status !== 200 || !/\/record(\?|$)/.test(address) };
}

function secondDevice() {
  const link = serverLink();
  if (link) return h("p", null, t("several-at-server"), " ", link);
  return h(
    "p",
    null,
    t("several-need-server"),
    " ",
    h("code", { class: "one-command" }, "sorry serve --lan"),
  );
}

host.send = send;
host.follow = (id, hello, onMessage, _onQuiet, onLost) => engine.follow(id, hello, onMessage, onLost);
host.can = { shareTables: false, listTablesAtOnce: false, listSeatsAtOnce: true };
host.panels = { readiness, backup, secondDevice };

// On a first visit the first screen must not share the network with the engine.
if (navigator.serviceWorker?.controller) engine.start();
else {
  const firstScreen = new MutationObserver(() => {
    if (!document.querySelector("main")) return;
    firstScreen.disconnect();
    requestAnimationFrame(() => setTimeout(() => engine.start()));
  });
  firstScreen.observe(document.body, { childList: true, subtree: true });
}
