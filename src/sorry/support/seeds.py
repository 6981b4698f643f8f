"""What a seed may be, wherever one is taken."""

from __future__ import annotations

import hashlib
import operator
import os
import random
import secrets
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, SupportsIndex, TypeAlias

from sorry.support.errors import SorryError, quoted

if TYPE_CHECKING:
    from numpy.random import BitGenerator, Generator, RandomState, SeedSequence

_Generator: TypeAlias = "random.Random | Generator | BitGenerator | SeedSequence | RandomState"
Seed: TypeAlias = "SupportsIndex | str | bytes | _Generator | None"

_SECRET_BYTES = 32
_NUMBER_BYTES = 6  # So that JSON's readers keep every digit.


def secret_from(seed: Seed) -> bytes:
    """For a game's shuffles. Bytes are the secret itself; a number or text is stretched to one."""
    if seed is None:
        return os.urandom(_SECRET_BYTES)
    read = _read(seed)
    if isinstance(read, bytes) and read:
        return read
    return hashlib.sha256(f"sorry seed {read!s}".encode(errors="surrogatepass")).digest()


def number_from(seed: Seed) -> int:
    """For the bots and the lab. As a seed, the number gives the same games again, so a report can show it."""
    if seed is None:
        return secrets.randbelow(10**9)
    read = _read(seed)
    with suppress(ValueError):
        return int(read)
    return int.from_bytes(hashlib.sha256(secret_from(read)).digest()[:_NUMBER_BYTES])


def _read(seed: object) -> int | str | bytes:
    """A generator is drawn from, and so moves on. A SeedSequence, as in NumPy, does not."""
    if isinstance(seed, str | bytes):
        return seed
    if isinstance(seed, SupportsIndex) and not isinstance(seed, bool):
        with suppress(TypeError):  # An array claims to be an index.
            return operator.index(seed)
    if isinstance(seed, random.Random):
        return seed.randbytes(_SECRET_BYTES)
    # Whoever has one of NumPy's generators has imported it, and nobody else should wait for that.
    if numpy := sys.modules.get("numpy.random"):
        if isinstance(seed, numpy.BitGenerator | numpy.SeedSequence):
            seed = numpy.default_rng(seed)
        if isinstance(seed, numpy.Generator | numpy.RandomState):
            return bytes(seed.bytes(_SECRET_BYTES))
    raise SorryError(
        f"{quoted(repr(seed))} is not a seed. Give a whole number, text, or a generator from NumPy or random."
    )
