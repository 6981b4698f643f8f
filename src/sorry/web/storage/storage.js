// What this browser remembers. Where storage is refused or full, it lasts until the page is closed.

const VERSION = 1;

/** The site's path. A worker is given it as its name. */
export const SITE = globalThis.document ? new URL(".", location.href).pathname : self.name;

/** All the sites of an origin share its storage, so each puts its path in its names. @param {string} name */
export const ownName = (name) => `${name} ${SITE}`;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key));
  try {
    // Earlier releases had no path in their names.
    const text = localStorage.getItem(ownName(`sorry.${key}`)) ?? localStorage.getItem(`sorry.${key}`);
    const stored = JSON.parse(text ?? "null");
    return stored?.version === VERSION && typeof stored.value === typeof fallback
      ? (stored.value ?? fallback)
      : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(ownName(`sorry.${key}`), JSON.stringify({ version: VERSION, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
