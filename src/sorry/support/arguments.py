"""Refusing an argument of the wrong kind, by its name. A hot path raises `wrong_kind` itself."""

import operator
import os
from collections.abc import Iterable
from pathlib import Path
from types import UnionType
from typing import Any

from sorry.support.errors import SorryError, quoted

_LONGEST = 60


def wrong_kind(name: str, value: object, wanted: str) -> SorryError:
    """`wanted` follows "must be", as in "a colour, such as 'red'"."""
    shown = quoted(value) if isinstance(value, str) else " ".join(repr(value).split())
    if len(shown) > _LONGEST or shown.startswith("<"):
        shown = f"a value of type {type(value).__name__}"
    return SorryError(f"`{name}` must be {wanted}, not {shown}.")


def check_kind(name: str, value: object, kinds: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise wrong_kind(name, value, wanted)


def as_integer(name: str, value: Any, least: int | None = None) -> int:
    """NumPy's whole numbers count too."""
    wanted = "a whole number" if least is None else f"a whole number from {least} up"
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_kind(name, value, wanted) from None
    if least is not None and number < least:
        raise wrong_kind(name, number, wanted)
    return number


def as_flag(name: str, value: object) -> bool:
    """Truth is not enough, since "no" is true."""
    if getattr(value, "ndim", 0) or value not in (True, False):
        raise wrong_kind(name, value, "True or False")
    return bool(value)


def as_list(name: str, value: object, kinds: type | UnionType, wanted: str) -> list[Any]:
    """Any iterable whose items are of these kinds. Text is not one: the caller reads that first."""
    if not isinstance(value, Iterable) or isinstance(value, str | bytes) or getattr(value, "ndim", 1) == 0:
        raise wrong_kind(name, value, wanted)
    items = list(value)
    if not all(isinstance(item, kinds) for item in items):
        raise wrong_kind(name, items, wanted)
    return items


def as_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_kind(name, value, "a file's path, as text or a Path")
    return Path(value)
