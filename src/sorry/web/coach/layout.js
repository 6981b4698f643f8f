// The layout of a board that stays in sight, with panels beside it.

import { h, loadStyle } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Child } from "../ui/dom.js" */

loadStyle(new URL("analysis.css", import.meta.url));

/** @param {Child} board @param {Child} bar what goes under it */
export const stand = (board, bar) =>
  h("div", { class: "placing" }, h("div", { class: "analysis-board" }, board), bar);

/** @param {Element} standing @param {Child[]} panels */
export const desk = (standing, ...panels) =>
  h(
    "div",
    { class: "analysis", "data-layout": "analysis" },
    standing,
    h("div", { class: "analysis-side" }, ...panels),
  );

/** @param {string} title @param {Child[]} content */
export const folded = (title, ...content) =>
  h(
    "details",
    { class: "analysis-fold" },
    h("summary", null, title, icon("next")),
    h("div", { class: "stack" }, ...content),
  );
