// Asking for a move back, and being asked.

import { button, oneAtATime } from "../lib/controls.js";
import { iconButton } from "../lib/icons.js";
import { listed, nameOf } from "../lib/words.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { Banner } from "./notices.js" */

/** @param {Connection} connection */
export function takeBackButton(connection) {
  const possible = () => connection.view.you.can_take_back && !connection.view.takeback;
  const ask = () => possible() && connection.post("takeback", { version: connection.view.version });
  const control = iconButton("undo", "Take back your last move", oneAtATime(ask));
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
 * @param {Connection} connection
 * @returns {Banner | null}
 */
export function takeBackBanner(connection) {
  const { view } = connection;
  if (!view.takeback) return null;
  const { id, colour, text, waiting } = view.takeback;
  /** @param {boolean} agree */
  const answer = (agree) => () => connection.post("takeback/answer", { id, agree });
  /** @param {typeof waiting} colours */
  const names = (colours) => listed(colours.map((each) => nameOf(view, each)));
  const asked = waiting.filter((each) => view.you.colours.includes(each));
  const wish = `${nameOf(view, colour)} asks to take a move back.`;

  if (asked.length > 0) {
    return {
      id,
      icon: "undo",
      title: view.you.colours.length > 1 ? `${wish} Is that all right with ${names(asked)}?` : wish,
      text,
      actions: [button("Agree", answer(true), { class: "button primary" }), button("No", answer(false))],
    };
  }
  if (!view.you.colours.includes(colour)) return null;
  return {
    id,
    icon: "undo",
    title: "You asked to take a move back.",
    text: `Waiting for ${names(waiting)} to agree.`,
    actions: [button("Never mind", answer(false))],
  };
}
