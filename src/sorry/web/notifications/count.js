// How many games are waiting, in the tab's title and on the game's icon. This needs no permission and no HTTPS.

let prefix = "";
let written = { title: "", plain: "" };

function name() {
  const plain = document.title === written.title ? written.plain : document.title;
  if (document.title !== prefix + plain) document.title = prefix + plain;
  written = { title: document.title, plain };
}

// Each page names the tab for itself.
new MutationObserver(name).observe(/** @type {Node} */ (document.querySelector("title")), {
  childList: true,
});

/** @param {number} count */
export function showWaiting(count) {
  prefix = count > 0 ? `(${count}) ` : "";
  name();
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => {});
}
