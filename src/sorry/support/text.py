"""Text as people really type and save it."""

import re
import unicodedata

from sorry.support.errors import UnreadableError
from sorry.words.message import Message

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_TYPOGRAPHY = str.maketrans("‐‑‒–—−", "------", "\ufeff\u200b\u2060\x1a")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")  # Left in text that was copied from a terminal.
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"


def decode(data: str | bytes) -> str:
    """A file's text, from UTF-8, Windows' Western code page, or UTF-16 or UTF-32 with a byte-order mark."""
    if not isinstance(data, str):
        from charset_normalizer import from_bytes

        # Names and notation do not look like prose, so take the first that fits, and not the likeliest.
        found = from_bytes(
            data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
        ).best()
        if found is None:
            raise UnreadableError(Message("not-text"))
        data = str(found)
    return _COLOUR_CODE.sub("", data.lstrip("\ufeff"))


def lines_of(text: str) -> list[str]:
    return re.split(r"\r*\n|\r", text)


def fold(text: str) -> str:
    """Lower case, single spaces and plain dashes."""
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return " ".join(text.lower().split())


def words_of(text: str) -> list[str]:
    """Folded words, parted by commas or spaces; `red : 4` is one word."""
    return re.sub(r" ?: ?", ":", fold(text)).replace(",", " ").split()


def clean_name(name: str) -> str:
    """A name on one line, without characters that steer a terminal or reorder the text around it."""
    kept = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in name
        if letter not in _REORDERING
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))
