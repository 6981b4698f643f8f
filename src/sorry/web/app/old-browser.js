// Tells a browser that is too old for the game so, in a script that any browser can read.

// biome-ignore-all lint: the language of 2009 is all that can be counted on here.
(function () {
  // The last of these to arrive came with Safari 15, Chrome 93 and Firefox 102.
  var recent =
    window.TransformStream &&
    window.CSS &&
    CSS.supports("aspect-ratio", "1") &&
    new Error("", { cause: 1 }).cause;
  if (!recent) document.documentElement.className = "too-old";
})();
