"""Text as people really type and save it."""

import codecs
import re
import unicodedata

from sorry.support.errors import UnreadableError
from sorry.words.message import Message

# UTF-32 first, because its little-endian mark begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TYPOGRAPHY = str.maketrans("‐‑‒–—−", "------", "\ufeff\u200b\u2060\x1a")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")  # Left in text that was copied from a terminal.
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def decode(data: str | bytes) -> str:
    """A file's text, from UTF-8, UTF-16, UTF-32 or Windows' Western code page."""
    if isinstance(data, str):
        return _COLOUR_CODE.sub("", data.lstrip("\ufeff"))
    encoding = _encoding(data)
    try:
        return decode(data.decode(encoding))
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise UnreadableError(Message("not-text")) from None
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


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
