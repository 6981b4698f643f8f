// Lets a part arrange itself to suit the room that it is given, in browsers without container queries too.

/** @typedef {Record<string, (width: number, height: number) => boolean>} Shapes */

/**
 * Keeps a class on an element for each shape that it has, and its size in `--width` and `--height`.
 * No shape may change the element's own size.
 * @param {HTMLElement} element @param {Shapes} shapes
 */
export function watchRoom(element, shapes) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    element.style.setProperty("--width", `${width}px`);
    element.style.setProperty("--height", `${height}px`);
    for (const [name, fits] of Object.entries(shapes)) element.classList.toggle(name, fits(width, height));
  }).observe(element);
}

const TEXT_SIZES = ["", "0.9em", "0.8em", "0.72em"];

/** Makes an element's text smaller while it would not fit, since some languages run long. @param {HTMLElement} element */
export function keepTextFitting(element) {
  let due = 0;
  const fit = () => {
    due = 0;
    for (const size of TEXT_SIZES) {
      element.style.fontSize = size;
      if (element.scrollHeight <= element.clientHeight + 1) return;
    }
  };
  const soon = () => {
    if (!due) due = requestAnimationFrame(fit);
  };
  new ResizeObserver(soon).observe(element);
  new MutationObserver(soon).observe(element, { childList: true, subtree: true });
}
