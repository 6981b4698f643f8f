// Any game, finished or not, move by move: `#/replay/ID`, `#/replay/ID/GAME`, or an opened record.

import { backToGame, framed, pageHead } from "../app/frame.js";
import { getBots } from "../hosts/cached.js";
import { loadReplay, saveRecord } from "../hosts/records.js";
import { ownTable, startTable } from "../hosts/tables.js";
import { listed, t } from "../i18n/language.js";
import { COLOURS, rulesTitle } from "../i18n/words.js";
import { sealNote, sealWarning, showFairnessOf } from "../table/fairness.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sideToFace } from "./replay/facing.js";
import { Player } from "./replay/player.js";

/** @import { Replay } from "../hosts/wire.js" */

/**
 * Starts a new game from the moment shown, with the player in the seat that is to move.
 * @param {Replay} replay
 * @param {Player} player
 */
async function playOn({ record }, player) {
  const { turn, pawns } = player.layout;
  if (!turn) return toast(t("replay-over-here"));
  const bot = (await getBots()).default;
  const seats = Object.fromEntries(
    Object.keys(pawns).map((colour) => [colour, colour === turn ? "here" : bot]),
  );
  await startTable({ record, at: player.at, seats });
}

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 * @param {AbortSignal} signal
 */
export async function show(root, params, signal) {
  const [replay, table] = await Promise.all([loadReplay(params), ownTable(params[0])]);
  const player = new Player(replay, { signal, facing: await sideToFace(replay, table) });
  const names = COLOURS.filter((colour) => replay.board.pawns[colour]).map((colour) => player.nameOf(colour));
  const rules = h("a", { href: `#/rules/${replay.rules}` }, rulesTitle(replay.rules));
  const actions = [
    backToGame(),
    h("a", { class: "button", href: `#/review/${params.join("/")}` }, icon("chart"), t("review")),
    button([icon("play"), t("play-from-here")], () => playOn(replay, player)),
    replay.secret && button([icon("check"), t("fair-cards")], () => showFairnessOf(replay)),
    button([icon("download"), t("download")], () => saveRecord(replay.record)),
  ];
  const head = pageHead(t("replay-title"), [`${listed(names)} · `, rules], actions);
  head.classList.add("compact");
  framed(root, t("replay-title"), head, sealWarning(replay), player.element, sealNote(replay));
}
