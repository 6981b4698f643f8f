"""What goes wrong, in words that can be shown to a player as they are."""

from collections.abc import Iterable

from sorry.words.message import Message
from sorry.words.render import render

_LONGEST_QUOTE = 40
_NEGATIONS = ("no", "un", "without", "!", "-")


class SorryError(ValueError):
    """Input that cannot be used. The message names the cause and the cure."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(render(each) if isinstance(each, Message) else each for each in args))
        self._words = next((each for each in args if isinstance(each, Message)), None)


class UnreadableError(SorryError):
    """Text that is not rules, a position, a move or a record, or that describes an impossible one."""


class IllegalMoveError(SorryError):
    """A move that the rules forbid here."""


def message_of(error: SorryError) -> Message | str:
    """To render in any language. An error that only a programmer can meet has plain English."""
    return vars(error).get("_words") or str(error)


def quoted(text: object) -> str:
    """Someone's text, short and with control characters spelled out, for use in a message."""
    text = str(text)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def unknown(what: Message | str, word: object, choices: Iterable[str]) -> UnreadableError:
    """The error for a mistyped word, with the nearest right one."""
    from difflib import get_close_matches

    choices = list(choices)
    typed = str(word)[:_LONGEST_QUOTE].lower()
    # The nearest word to "not-quick" is its opposite.
    fitting = [choice for choice in choices if choice.startswith(_NEGATIONS) == typed.startswith(_NEGATIONS)]
    if nearest := get_close_matches(typed, fitting, n=1):
        return UnreadableError(
            Message(
                "unknown-with-guess", what=what, word=quoted(word), guess=nearest[0], choices=tuple(choices)
            )
        )
    return UnreadableError(Message("unknown", what=what, word=quoted(word), choices=tuple(choices)))
