"""The languages that there are, and the text of each one's messages."""

import os
import re
from functools import cache, lru_cache
from pathlib import Path

ENGLISH = "en-GB"
"""The language that the others are translated from, and the one that programs get."""

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?")
# Variants, attributes and placeables need no indent, so only a new entry or a comment ends one.
_NAME = r"-?[A-Za-z][\w-]*"
_ENTRY = re.compile(rf"^({_NAME}) *=.*(?:\n(?!#|{_NAME} *=).*)*", re.MULTILINE)


@cache
def files() -> dict[str, Path]:
    """By language tag. Those in the folder that SORRY_LANGUAGES names take the place of ours."""
    folders = [
        Path(__file__).with_name("languages"),
        *map(Path, filter(None, [os.getenv("SORRY_LANGUAGES")])),
    ]
    found = {path.stem: path for folder in folders for path in sorted(folder.glob("*.ftl"))}
    tags = sorted(filter(_TAG.fullmatch, found), key=lambda tag: (tag != ENGLISH, len(tag), tag))
    return {tag: found[tag] for tag in tags}


def fallbacks(language: str) -> list[str]:
    """Where its messages are looked for: `de-AT` needs only those that differ from `de`."""
    return [tag for tag in dict.fromkeys([language, language.partition("-")[0], ENGLISH]) if tag in files()]


@cache
def entries(language: str) -> dict[str, str]:
    """The source of each message and term in its own file. Parsing is slow, so it waits until one is used."""
    text = files()[language].read_text(encoding="utf-8-sig", errors="replace")
    return {entry[1]: entry[0] + "\n" for entry in _ENTRY.finditer(text)}


@lru_cache(maxsize=256)
def best_language(wishes: str | None) -> str:
    """The language for a tag, or for a list of them as in an Accept-Language header."""
    if wishes in files():
        return wishes
    tags = {tag.lower(): tag for tag in files()}
    for wish in _by_preference(wishes or ""):
        kin = (tag for tag in files() if tag.partition("-")[0] == wish.partition("-")[0])
        if found := tags.get(wish) or next(kin, None):
            return found
    return ENGLISH


def _by_preference(wishes: str) -> list[str]:
    found = re.findall(r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", wishes.lower().replace("_", "-"))
    weights = {tag: float(weight or 1) for tag, weight in found}
    return sorted(filter(weights.__getitem__, weights), key=lambda tag: -weights[tag])
