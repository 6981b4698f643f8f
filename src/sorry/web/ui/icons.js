import { h, svg } from "./dom.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  book: "M12 7c-2-2-5.5-2.5-9-2v13c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2V5c-3.5-.5-7 0-9 2zv13",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  bump: "m12 2 2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-1 5-3-3-6 6 3z",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 15c-1 0-1-1-1-2V6a2 2 0 0 1 2-2h7c1 0 2 0 2 1",
  download: "M12 4v11m-5-4.5 5 5 5-5M5 20h14",
  eye: `M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0z${ring(12, 12, 2.5)}`,
  first: "M17.5 6l-6 6 6 6M7 6v12",
  flag: "M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  globe: `${ring(12, 12, 9.5)}M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19`,
  hide: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM4.5 20 19.5 4",
  history: "M4 12a8.2 8.2 0 1 0 2.5-6L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10",
  keyboard: "M4 6h16l1.5 1.5v9L20 18H4l-1.5-1.5v-9zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  last: "M6.5 6l6 6-6 6M17 6v12",
  link: "M10 14l4-4M8.5 11l-3 3a3.2 3.2 0 0 0 4.5 4.5l3-3M15.5 13l3-3A3.2 3.2 0 0 0 14 5.5l-3 3",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
  mute: "M3 9.5h3.5L11.5 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  offline: "M3 9.5c5-5 13-5 18 0M7 14c3-2.7 7-2.7 10 0M12 19v.1M4 3.5l16 17",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  people: `${ring(9, 8, 3.3)}M3 20c0-7 12-7 12 0M16 5c3.3.7 3.3 5.3 0 6M18 15c2 .8 3 2.5 3 5`,
  person: `${ring(12, 8, 3.8)}M5 20.5c0-7.5 14-7.5 14 0`,
  phone:
    "M9 3h6a2.5 2.5 0 0 1 2.5 2.5v13A2.5 2.5 0 0 1 15 21H9a2.5 2.5 0 0 1-2.5-2.5v-13A2.5 2.5 0 0 1 9 3zM11 17.5h2",
  picture:
    "M5 4.5h14A1.5 1.5 0 0 1 20.5 6v12a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 18V6A1.5 1.5 0 0 1 5 4.5zM4 17l5-6 5 6 2.5-3 3.5 4M16 9h.1",
  play: "M7.5 5v14L19 12z",
  plus: "M12 5v14M5 12h14",
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 2.7)}${ring(9, 17, 2.7)}`,
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
  smile: `${ring(12, 12, 9.5)}M8 14c2 3.2 6 3.2 8 0M9 9.5v.5M15 9.5v.5`,
  sound: "M3 9.5h3.5L11.5 5v14l-5-4.5H3zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6c3.2 3.4 3.2 8.6 0 12",
  speech:
    "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-5 4.5V16H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 8.5h8M8 12h5",
  star: "m12 3 2.7 5.9 6.3.7-4.7 4.4 1.3 6.3L12 17l-5.6 3.3L7.7 14 3 9.6l6.3-.7z",
  stop: "M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7zM8.5 12h7",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  trophy: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 4 5.3M16.5 6H20c0 3-1 5-4 5.3M12 14v6M8 20h8",
  tv: "M4.5 5h15A1.5 1.5 0 0 1 21 6.5v9a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 15.5v-9A1.5 1.5 0 0 1 4.5 5zM8 20.5h8",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  upload: "M12 15.5v-11M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

/** @param {string} label */
const iconOnly = (label) => ({ class: "icon-button", "aria-label": label, title: label });

/** @param {IconName} name @param {string} label @param {string} href */
export const iconLink = (name, label, href) => h("a", { ...iconOnly(label), href }, icon(name));

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {import("./dom.js").Attributes} [more]
 */
export function iconButton(name, label, onclick, more) {
  return h("button", { type: "button", ...iconOnly(label), onclick, ...more }, icon(name));
}
