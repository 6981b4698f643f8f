"""The edge: from a message to a sentence."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from sorry.words.catalogue import ENGLISH
from sorry.words.message import Message


def render(
    words: Message | str,
    language: str = ENGLISH,
    *,
    person: Literal["you", "they"] = "you",
    form: str | None = None,
) -> str:
    """`person` is how to speak of the mover. A plain string is for programmers, and stays as it is."""
    if isinstance(words, str):
        return words
    return _formatter()(words, language, person, form)


@cache
def _formatter() -> Callable[[Message, str, str, str | None], str]:
    """Fluent and Babel are slow to import, and a simulation never needs them."""
    from sorry.words.formatting import formatted

    return formatted
