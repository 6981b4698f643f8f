"""What every command says in the same way."""

import sys

INTERRUPTED = 130  # The usual exit status after Ctrl-C.
WIDTH = 79


def complain(message: str) -> None:
    print(f"sorry: {message}", file=sys.stderr)


def can_print(text: str) -> bool:
    """Not always: on Windows, output to a file or a pipe has a narrow code page."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, errors="ignore").decode(encoding) == text
