// Asking for a move back, and being asked for that or to stop here.

import { BoardView } from "../../board/board.js";
import { failedWith } from "../../hosts/api.js";
import { t } from "../../i18n/language.js";
import { called, sentences } from "../../i18n/words.js";
import { button, oneAtATime } from "../../ui/controls.js";
import { openDialog, toast } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { told } from "../telling.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { View } from "../../hosts/types.js" */
/** @import { Box, PastTurn } from "../../hosts/wire.js" */
/** @import { Banner } from "./notices.js" */

/** The board as it was, with the move that would be taken back. @param {PastTurn} turn @param {View} view @param {Box} box */
function pastBoard({ board, steps }, view, box) {
  const picture = new BoardView({ box, facing: view.you.colours[0], label: t("undo-board") });
  picture.show(board);
  picture.showPiles(null, board.card);
  picture.drawRoutes("preview", steps);
  return h("div", { class: "past-board" }, picture.element);
}

/** The move as the log tells it, and exactly for a screen reader. @param {View} view @param {PastTurn} turn */
function pastMove(view, turn) {
  const exact = t("event-move", { who: called(view, turn.colour), move: turn.text });
  if (turn.steps.length === 0) return exact;
  const words = t("event", { event: told(view, [{ ...turn, kind: "play", card: null, reason: null }]) });
  return h(
    "span",
    null,
    h("span", { "aria-hidden": true }, words),
    h("span", { class: "visually-hidden" }, exact),
  );
}

/** @param {PastTurn} turn */
const cost = ({ turns }) => t("undo-cost", { turns });

/**
 * Lets a player pick one of their earlier turns, and shows what going back to it would mean.
 * @param {Connection} connection @param {Box} box
 */
export async function chooseTakeBack(connection, box) {
  const { game, turns } = await connection.send("GET tables/{id}/takeback");
  if (turns.length === 0) return void toast(t("take-back-nothing"));
  const { view } = connection;
  const [picture, words] = [h("div"), h("p", { class: "two-lines", role: "status" })];
  let index = 0;
  /** @param {"back" | "next"} sign @param {string} label @param {number} by */
  const stepper = (sign, label, by) =>
    iconButton(sign, label, () => turns[index + by] && draw(index + by), { "data-repeats": true });
  const [earlier, later] = [stepper("back", t("undo-earlier"), 1), stepper("next", t("undo-later"), -1)];
  const ask = async () => {
    await connection.send("POST tables/{id}/takeback", { body: { game, event: turns[index].event } });
    dialog.close();
  };
  const yes = button("", ask, { class: "button primary" });

  /** @param {number} chosen */
  function draw(chosen) {
    index = chosen;
    const turn = turns[index];
    fill(picture, pastBoard(turn, view, box));
    fill(words, h("strong", null, cost(turn)), h("span", { class: "small" }, pastMove(view, turn)));
    fill(yes, t("undo-yes", { turns: turn.turns }));
    earlier.setAttribute("aria-disabled", String(!turns[index + 1]));
    later.setAttribute("aria-disabled", String(index === 0));
  }

  // The number of turns must stay true while others play on.
  let seen = view.event_count;
  const stop = connection.on("view", async (now) => {
    if (now.game !== game || now.status !== "playing") return dialog.close();
    if (now.event_count === seen) return;
    seen = now.event_count;
    const chosen = turns[index].event;
    const fresh = await connection.send("GET tables/{id}/takeback").catch(() => ({ turns }));
    const found = fresh.turns.findIndex(({ event }) => event === chosen);
    if (found < 0) return dialog.close();
    turns.splice(0, turns.length, ...fresh.turns);
    draw(found);
  });
  draw(0);
  const dialog = openDialog({
    title: t("undo-question"),
    className: "take-back",
    body: [picture, h("div", { class: "past-turn" }, earlier, words, later)],
    actions: [button(t("cancel"), () => dialog.close()), yes],
    onClose: stop,
  });
}

/**
 * The arrow undoes the player's latest turn. If that was only a pass, an earlier one is offered.
 * @param {Connection} connection @param {Box} box
 */
export function takeBackButton(connection, box) {
  const possible = () => connection.view.you.can_take_back;
  const ask = () => {
    const { game, latest_turn: latest } = connection.view;
    if (!possible()) return;
    return latest
      ? connection.send("POST tables/{id}/takeback", { body: { game, event: latest } })
      : chooseTakeBack(connection, box);
  };
  const control = iconButton("undo", t("undo"), oneAtATime(ask));
  // Not `disabled`, which would throw the keyboard's focus off it.
  const update = () => {
    control.setAttribute("aria-disabled", String(!possible()));
    control.hidden = connection.view.you.colours.length === 0;
  };
  connection.on("view", update);
  update();
  return control;
}

/**
 * Everybody sees a request, also those who have agreed and those who only watch.
 * @param {Connection} connection @param {Box} box
 * @returns {Banner | null}
 */
export function requestBanner(connection, box) {
  const { view } = connection;
  const { takeback, stop } = view;
  const request = takeback ?? stop;
  if (!request) return null;
  const { id, colour, waiting } = request;
  /** @param {boolean} agree */
  const answer = (agree) => () =>
    // Somebody else may just have settled it, and the table says how.
    connection
      .send(`POST tables/{id}/${stop ? "stop" : "takeback"}/answer`, { body: { id, agree } })
      .catch((error) => failedWith(error, 409) || Promise.reject(error));
  /** @param {typeof waiting} colours */
  const names = (colours) => colours.map((each) => called(view, each));
  const asked = waiting.filter((each) => view.you.colours.includes(each));
  const wish = t(stop ? "stop-asked" : "undo-asked", { name: called(view, colour) });
  const [effect, wait] = [
    takeback ? cost(takeback) : t("stop-note"),
    t("undo-waiting", { names: names(waiting), count: waiting.length }),
  ];
  const picture = () =>
    takeback !== null &&
    (takeback.further || takeback.turns > view.seats.length) &&
    pastBoard(takeback, view, box);
  const lead = takeback && pastMove(view, takeback);
  const icon = stop ? "stop" : "undo";

  if (asked.length > 0) {
    const title =
      view.you.colours.length > 1
        ? sentences(wish, t("undo-ask-these", { names: names(asked), count: asked.length }))
        : wish;
    const actions = [
      button(t("undo-agree"), answer(true), { class: "button primary" }),
      button(t("undo-decline"), answer(false)),
    ];
    return { id, icon, title, lead, text: effect, picture, actions };
  }
  if (!view.you.colours.includes(colour)) {
    const agreed = request.agreed.some((each) => view.you.colours.includes(each));
    const actions = agreed ? [button(t("undo-change-mind"), answer(false))] : [];
    return { id, icon, title: wish, lead, text: sentences(effect, wait), actions };
  }
  const actions = [button(t("undo-withdraw"), answer(false))];
  return {
    id,
    icon,
    title: t(stop ? "stop-you-asked" : "undo-you-asked"),
    text: sentences(effect, wait),
    actions,
  };
}
