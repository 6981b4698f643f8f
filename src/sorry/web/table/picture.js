// A finished game as a picture to keep: the result, the last board and the story.

import { BoardView } from "../board/board.js";
import { t } from "../i18n/language.js";
import { asPlayed, rulesTitle } from "../i18n/words.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { faceAtEnd, heroes, resultWords } from "./ending.js";

/** @import { Box, Finish, StoryLine } from "../hosts/wire.js" */
/** @import { View } from "../hosts/types.js" */

const [WIDTH, MARGIN, BOARD, HERO, FACE] = [1080, 70, 760, 200, 96];
const [HEAD, LINE, FOOT] = [400, 46, 130];
const [PAPER, CARD, INK, MUTED] = ["#f7eedb", "#fffcf4", "#2a2238", "#65596b"];
/** A pawn on the top row stands taller than the board. */
const BLEED = 0.04;
const PAINT =
  `color display visibility opacity fill fill-opacity fill-rule paint-order stop-color stop-opacity stroke
  stroke-width stroke-opacity stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin font-family font-size
  font-weight font-style letter-spacing text-anchor dominant-baseline`.split(/\s+/);

/** An image has no stylesheets, and our policy allows no inline ones, so styles become attributes. @param {SVGSVGElement} drawing */
async function imageOf(drawing) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const twins = copy.querySelectorAll("*");
  for (const [index, part] of drawing.querySelectorAll("*").entries()) {
    const [style, twin] = [getComputedStyle(part), twins[index]];
    for (const name of PAINT)
      twin.setAttribute(name, style.getPropertyValue(name).replace(/url\(.*(#[\w-]+).*?\)/, "url($1)"));
    if (style.transform.startsWith("matrix(")) twin.setAttribute("transform", style.transform);
    twin.removeAttribute("style");
  }
  copy.append(
    ...[...document.querySelectorAll(".art-shading > *")].map((shading) => shading.cloneNode(true)),
  );
  const { x, y, width } = drawing.viewBox.baseVal;
  const side = width * (1 + 2 * BLEED);
  copy.setAttribute("viewBox", `${x - BLEED * width} ${y - BLEED * width} ${side} ${side}`);
  for (const size of ["width", "height"]) copy.setAttribute(size, `${WIDTH}`);
  const image = h("img", {
    src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`,
  });
  await image.decode();
  return image;
}

/** Styles are known only for what is on the page. @param {Element[]} parts @returns {Promise<HTMLImageElement[][]>} each part's layers */
async function imagesOf(parts) {
  const holders = parts.map((part) => h("div", null, part));
  const studio = document.body.appendChild(
    h("div", { class: "picture-studio", "aria-hidden": true }, holders),
  );
  const layersOf = (/** @type {Element} */ holder) =>
    [...holder.querySelectorAll("svg")].filter((each) => !each.ownerSVGElement);
  return Promise.all(holders.map((holder) => Promise.all(layersOf(holder).map(imageOf)))).finally(() =>
    studio.remove(),
  );
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} width */
function wrapped(pen, text, width) {
  /** @type {string[]} */
  const rows = [];
  for (const word of text.split(" ")) {
    const longer = `${rows[rows.length - 1]} ${word}`;
    if (rows.length > 0 && pen.measureText(longer).width <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

/** @param {CanvasRenderingContext2D} pen @param {number[]} box left, top, width and height @param {number} radius */
function fillRounded(pen, [left, top, width, height], radius) {
  const [right, bottom] = [left + width, top + height];
  pen.save();
  Object.assign(pen, { shadowColor: "rgba(71, 42, 22, 0.25)", shadowBlur: 24, shadowOffsetY: 8 });
  pen.beginPath();
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.fill();
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, image: HTMLImageElement, left: number, top: number, side: number) => void} */
function place(pen, image, left, top, side) {
  pen.drawImage(
    image,
    left - BLEED * side,
    top - BLEED * side,
    side * (1 + 2 * BLEED),
    side * (1 + 2 * BLEED),
  );
}

/** Paper, with rays of the winner's colour. @param {CanvasRenderingContext2D} pen @param {string} colour */
function paintBackground(pen, colour) {
  const [x, y, reach, rays] = [WIDTH / 2, 170, 1300, 28];
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, `${colour}55`);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.beginPath();
  for (let ray = 0; ray < rays; ray += 2) {
    pen.moveTo(x, y);
    pen.arc(x, y, reach, (2 * Math.PI * ray) / rays, (2 * Math.PI * (ray + 1)) / rays);
  }
  pen.fill();
}

/** @param {View} view @param {Box} box @param {Finish} result @param {StoryLine[]} story @param {string} headline */
async function paint(view, box, result, story, headline) {
  const board = new BoardView({ box, facing: view.you.colours[0] });
  board.show(view.board);
  const stars = heroes(view, result);
  const faces = story.map(({ colour }) => faceAtEnd(view, result, colour));
  const [layers, ...portraits] = await imagesOf([board.element, ...faces, ...stars]);

  const canvas = h("canvas", { width: WIDTH });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.body);
  /** @type {(font: string, fillStyle: string, textAlign: CanvasTextAlign) => unknown} */
  const letter = (font, fillStyle, textAlign) =>
    Object.assign(pen, { font: `${font} ${page.fontFamily}`, fillStyle, textAlign, textBaseline: "middle" });
  const [textLeft, storyTop] = [MARGIN + FACE + 56, HEAD + BOARD + 50];
  const textWidth = WIDTH - MARGIN - 30 - textLeft;
  letter("600 36px", INK, "left");
  const lines = story.map(({ text }) => wrapped(pen, text, textWidth));
  const heights = lines.map((rows) => Math.max(FACE, LINE * rows.length) + 28);
  const storyHeight = heights.reduce((sum, height) => sum + height, 32);
  canvas.height = storyTop + storyHeight + FOOT;

  paintBackground(pen, page.getPropertyValue(`--${result.winners[0] ?? "yellow"}`).trim());
  for (const [index, [star]] of portraits.slice(story.length).entries())
    place(pen, star, (WIDTH - HERO * stars.length) / 2 + HERO * index - 20, 30, HERO + 40);
  letter("800 84px", INK, "center");
  const shrink = Math.min(1, (WIDTH - 2 * MARGIN) / pen.measureText(headline).width);
  letter(`800 ${84 * shrink}px`, INK, "center");
  pen.fillText(headline, WIDTH / 2, HEAD - 75);

  pen.fillStyle = CARD;
  fillRounded(pen, [(WIDTH - BOARD) / 2, HEAD, BOARD, BOARD], 28);
  fillRounded(pen, [MARGIN, storyTop, WIDTH - 2 * MARGIN, storyHeight], 36);
  for (const layer of layers) place(pen, layer, (WIDTH - BOARD) / 2, HEAD, BOARD);

  letter("600 36px", INK, "left");
  let top = storyTop + 16;
  for (const [index, rows] of lines.entries()) {
    const middle = top + heights[index] / 2;
    place(pen, portraits[index][0], MARGIN + 30, middle - FACE / 2, FACE);
    for (const [row, text] of rows.entries())
      pen.fillText(text, textLeft, middle + LINE * (row - (rows.length - 1) / 2), textWidth);
    top += heights[index];
  }
  letter("700 30px", MUTED, "center");
  pen.fillText(
    ["Sorry!", rulesTitle(view.rules)].join(" · "),
    WIDTH / 2,
    canvas.height - FOOT / 2,
    WIDTH - 2 * MARGIN,
  );
  return canvas;
}

/**
 * It is shown first, since a share sheet opens only straight after a tap.
 * @param {View} view @param {Box} box @param {Finish} result @param {StoryLine[]} story
 */
export async function showPicture(view, box, result, story) {
  // Whoever is shown the picture is not "you".
  const headline = resultWords({ ...asPlayed(view, result), you: { ...view.you, colours: [] } }, result);
  const canvas = await paint(view, box, result, story, headline);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([png], "sorry.png", { type: "image/png" })];
  const shares = navigator.canShare?.({ files });
  const share = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || Promise.reject(error));
  const label = [headline, ...story.map(({ text }) => text)].join(" ");
  openDialog({
    title: t("picture-title"),
    className: "picture",
    body: h("div", { role: "img", "aria-label": label }, canvas),
    actions: [
      button([icon("download"), t("download")], () => saveFile("sorry", "png", png), {
        class: shares ? "button" : "button primary",
      }),
      shares && button([icon("share"), t("picture-share")], share, { class: "button primary" }),
    ],
  });
}
