// A few things that players can say to each other. There is no free chat: children play here.

import { symbolIcon } from "../../board/symbols.js";
import { getServer } from "../../hosts/cached.js";
import { t } from "../../i18n/language.js";
import { nameOf } from "../../i18n/words.js";
import { button, oneAtATime } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { hasCompany } from "./presence.js";

/** @import { Connection } from "../../hosts/connection.js" */
/** @import { Colour } from "../../hosts/types.js" */
/** @import { Child } from "../../ui/dom.js" */

const BUBBLE_MS = 3500;
const MARGIN = 8;

/**
 * Puts a floating element under its anchor, or over it when there is no room, and always on the screen.
 * @param {HTMLElement} element
 * @param {Element | null | undefined} anchor
 */
function placeBeside(element, anchor) {
  const { left, right, top, bottom } = anchor?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, 60);
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  const x = Math.min((left + right - width) / 2, innerWidth - width - MARGIN);
  const y = bottom + height + MARGIN > innerHeight ? top - height - 2 : bottom + 2;
  element.style.setProperty("--left", `${Math.max(MARGIN, x)}px`);
  element.style.setProperty("--top", `${Math.max(MARGIN, y)}px`);
}

/** @param {Connection} connection */
export function reactionButton(connection) {
  const menu = h("div", {
    class: "reaction-menu panel",
    role: "group",
    "aria-label": t("reactions"),
    hidden: true,
  });
  const opener = iconButton("smile", t("reactions-open"), oneAtATime(flip));
  const whole = h("span", { class: "row" }, opener, menu);
  let whileOpen = new AbortController();

  /** @param {boolean} open */
  function setOpen(open) {
    if (!open && menu.contains(document.activeElement)) opener.focus();
    menu.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    whileOpen.abort();
    if (!open) return;
    whileOpen = new AbortController();
    const { signal } = whileOpen;
    placeBeside(menu, opener);
    addEventListener("resize", () => placeBeside(menu, opener), { signal });
    addEventListener("pointerdown", closeFromOutside, { signal });
  }

  /** @param {Event} event */
  function closeFromOutside(event) {
    if (!event.composedPath().includes(whole)) setOpen(false);
  }

  async function flip() {
    if (!menu.hasChildNodes()) {
      const offered = Object.entries((await getServer()).reactions);
      fill(
        menu,
        offered.map(([reaction, text]) => button(text, () => say(reaction))),
      );
    }
    setOpen(Boolean(menu.hidden));
  }

  /** @param {string} reaction */
  function say(reaction) {
    setOpen(false);
    return connection.send("POST tables/{id}/reactions", { body: { reaction } });
  }

  whole.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    event.stopPropagation();
    setOpen(false);
  });
  const update = () => {
    whole.hidden = connection.view.you.colours.length === 0 || !hasCompany(connection.view);
  };
  connection.on("view", update);
  update();
  setOpen(false);
  return whole;
}

/** Words beside a seat, for a moment. @param {Element} layer @param {Colour} colour @param {Child} words @param {Element | null | undefined} seat */
export function showBubble(layer, colour, words, seat) {
  const bubble = h("p", { class: "reaction-bubble", "data-colour": colour }, symbolIcon(colour), words);
  layer.querySelector(`.reaction-bubble[data-colour="${colour}"]`)?.remove();
  layer.append(bubble);
  placeBeside(bubble, seat);
  addEventListener("resize", () => bubble.remove(), { once: true });
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}

/**
 * Shows each reaction beside its sender's seat, until the returned function is called.
 * @param {Connection} connection
 * @param {(colour: Colour) => Element | null | undefined} seatOf
 */
export function watchReactions(connection, seatOf) {
  const layer = document.body.appendChild(h("div", { role: "status" }));
  const stop = connection.on("reaction", ({ colour, text }) => {
    const who = t("reactions-who", { name: nameOf(connection.view, colour) });
    showBubble(layer, colour, [h("span", { class: "visually-hidden" }, who), text], seatOf(colour));
  });
  return () => {
    stop();
    layer.remove();
  };
}
