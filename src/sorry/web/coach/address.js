// A position in an address: its text, with + for each space.

/** @param {string} text */
const packed = (text) =>
  encodeURIComponent(text.trim())
    .replace(/%(2C|3A|3D)/g, decodeURIComponent)
    .replaceAll("%20", "+");

/** @param {string} position @param {string} [seen] the discards */
export function analysisRoute(position, seen = "") {
  return ["analysis", packed(position), packed(seen)].filter(Boolean).join("/");
}

/** The position and the discards. @param {string[]} params */
export function readRoute([position = "", seen = ""]) {
  return [position, seen].map((part) => part.replaceAll("+", " "));
}
