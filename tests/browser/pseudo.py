"""A language that shows what no catalogue translates, and what a longer one would not fit.

It is English in Greek letters, a third longer. It has Greek's tag, so the browser's own words are not Latin.
"""

import string

from fluent.syntax import ast, parse, serialize

from sorry.bots.characters import BOT_OF
from sorry.words.catalogue import ENGLISH, files
from sorry.words.parsing import nodes

TAG = "el"
_GREEK = "αβςδεφγηιϳκλμνοπϙρστυϋωχψζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())

FAULTS = """() => {
  const faults = [];
  // Names, addresses, codes and the cards' own sign are the same in every language.
  const isLatin = (text) => /[A-Za-z]/.test(text.replace(/Sorry!|CHARACTERS|S!|127\\S*|`.*`/g, ""));
  const exempt = "[translate=no], code, kbd, .short-code";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const holder = node.parentElement;
    if (isLatin(node.data) && !holder.closest(exempt)) faults.push(`Not translated: ${node.data}`);
    const box = holder.closest("button, .button, .chip, label, th, td, .panel, .dialog, .banner");
    if (!box || !holder.checkVisibility() || holder.closest("svg, .visually-hidden")) continue;
    let parent = holder;
    while (parent !== box && getComputedStyle(parent).overflowX === "visible") parent = parent.parentElement;
    const range = document.createRange();
    range.selectNode(node);
    const [text, room] = [range, box].map((each) => each.getBoundingClientRect());
    if (parent === box && text.width && (text.right > room.right + 1 || text.left < room.left - 1))
      faults.push(`Sticks out: ${node.data} in ${box.cloneNode(false).outerHTML}`);
  }
  for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "alt"]) {
    for (const element of document.querySelectorAll(`[${name}]:not(code)`))
      if (isLatin(element.getAttribute(name))) faults.push(`Not translated: ${element.getAttribute(name)}`);
  }
  if (isLatin(document.title)) faults.push(`Not translated: ${document.title}`);
  const words = document.querySelector(".prompt-words");
  if (words?.scrollHeight > words?.clientHeight + 1) faults.push(`Cut off: ${words.textContent}`);
  return faults;
}""".replace("CHARACTERS", "|".join(BOT_OF))


def _longer(text):
    return "".join(letter * 2 if letter in "aeiou" else letter for letter in text).translate(_LETTERS)


def write_catalogue(folder):
    resource = parse(files()[ENGLISH].read_text(encoding="utf-8"))
    for node in nodes(resource):
        if isinstance(node, ast.TextElement):
            node.value = "Sorry!".join(map(_longer, node.value.split("Sorry!")))
        elif isinstance(node, ast.StringLiteral) and node.value.startswith(","):
            node.value = node.value.translate(_LETTERS)
    (folder / f"{TAG}.ftl").write_text(serialize(resource), encoding="utf-8")
