import { framed, pageHead } from "../lib/frame.js";

/** @param {HTMLElement} root */
export function show(root) {
  framed(root, "", pageHead("Sorry!"));
}
