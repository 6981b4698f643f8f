"""Why a request is not carried out."""

from functools import partial
from typing import Literal

from sorry.support.errors import SorryError, message_of
from sorry.words.message import Message

Refusal = Literal[
    "unidentified", "forbidden", "missing", "conflict", "gone", "invalid", "busy", "unavailable"
]
Ending = Literal["deleted", "expired"]
# Most codes mark an error that is worded for programs, so that a page can say it in its own way.
Code = Literal["token", "stale", "malformed", "too-long", "internal", "damaged", "closed"] | Ending


class RefusedError(SorryError):
    """`kind` says what stands in the way. `retry_after` is in seconds."""

    def __init__(
        self, kind: Refusal, words: Message | str, *, retry_after: int | None = None, code: Code | None = None
    ) -> None:
        super().__init__(words)
        self.kind, self.code = kind, code
        self.retry_after = retry_after or (5 if kind == "busy" else None)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(RefusedError, retry_after=self.retry_after, code=self.code), (
            self.kind,
            message_of(self),
        )


def no_such_table(why: Ending | None = None) -> RefusedError:
    return RefusedError("missing", Message(f"no-table-{why or 'unknown'}"), code=why)


def unknown_token() -> RefusedError:
    return RefusedError("unidentified", Message("token-unknown"), code="token")
