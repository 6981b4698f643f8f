// What this browser remembers. Where storage is refused or full, it lasts until the page is closed.

const VERSION = 1;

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
    const stored = JSON.parse(localStorage.getItem(`sorry.${key}`) ?? "null");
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
    localStorage.setItem(`sorry.${key}`, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
