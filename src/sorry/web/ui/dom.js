// Builds elements. Strings only ever become text nodes, so a name stays text whatever is in it.

import { isOutdated } from "../hosts/release.js";
import { t } from "../i18n/language.js";
import { PlainError } from "./errors.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `onclick` and the like add listeners, and `vars` sets CSS properties. An attribute that
 * is false, null or undefined is left out, but for `aria-…`, where false is a value.
 * @typedef {Record<string, any>} Attributes
 */

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | null} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name === "vars") {
      for (const key of Object.keys(value)) element.style.setProperty(key, String(value[key]));
    } else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | null} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = null, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | null} [attributes]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[T]}
 */
export function svg(tag, attributes = null, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * Like `fill`, but focus stays on the control with the same `data-key`, so that news from the table never
 * takes it away.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...children);
  const successor = key && parent.querySelector(`[data-key="${key}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
const missing = new Set();

/**
 * Adds a stylesheet once. `loaded` waits until it applies.
 * @param {URL | string} url
 */
export function loadStyle(url) {
  const href = String(url);
  if (!styles.has(href)) {
    const loading = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styles.set(
      href,
      loading.catch(() => missing.add(href)),
    );
  }
}

const accepted = new WeakSet();

/**
 * A script that is fetched only when it is needed, once it and its styles are there. One that arrives after
 * the server was upgraded is refused, since it belongs to another release.
 * @template {object} T @param {Promise<T>} importing @returns {Promise<T>}
 */
export async function loaded(importing) {
  const outdated = isOutdated();
  const module = await importing.catch((cause) => console.warn(cause));
  await Promise.all(styles.values());
  if (!module || missing.size > 0 || (!accepted.has(module) && (await outdated)))
    throw new PlainError(t("error-not-loaded"));
  accepted.add(module);
  return module;
}

let ids = 0;

/** An id that no other element has, for `aria-labelledby` and the like. */
export function uniqueId() {
  ids += 1;
  return `id-${ids}`;
}
