// Runs in the page, and lists what is wrong with its layout.

/** @param {boolean} scrolls whether the page may be taller than the window */
export function measure(scrolls) {
  const TOUCH = 44;
  const faults = [];
  const page = document.documentElement;
  const describe = (element) =>
    `${element.cloneNode(false).outerHTML} "${element.textContent.trim().slice(0, 40)}"`;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && getComputedStyle(element).clipPath === "none";
  const scrollerOf = (element) => {
    let parent = element.parentElement;
    while (parent && getComputedStyle(parent).overflow === "visible") parent = parent.parentElement;
    return parent === page || parent === document.body ? null : parent;
  };

  if (page.scrollWidth > innerWidth) faults.push(`The page is ${page.scrollWidth} px wide.`);
  if (!scrolls && page.scrollHeight > innerHeight) faults.push(`The page is ${page.scrollHeight} px tall.`);
  for (const body of document.querySelectorAll("dialog[open] .dialog-body")) {
    if (body.scrollWidth > body.clientWidth) faults.push("A dialog scrolls sideways.");
  }

  for (const element of document.body.querySelectorAll("*:not(svg *, option)")) {
    if (!shown(element)) continue;
    const scroller = scrollerOf(element);
    if (scroller && !shown(scroller)) continue;
    const box = element.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) continue;

    const sideways = box.left < -1 || box.right > innerWidth + 1;
    const below = !scrolls && box.bottom > innerHeight + 1;
    if (!scroller && (sideways || below)) faults.push(`Off the screen: ${describe(element)}`);

    if (element.matches("button, a.button, input, select, textarea, summary")) {
      const target = (element.closest("label") ?? element).getBoundingClientRect();
      const [width, height] = [Math.round(target.width), Math.round(target.height)];
      if (Math.min(width, height) < TOUCH) faults.push(`Only ${width}×${height} px: ${describe(element)}`);
    }
  }
  return faults;
}
