"""What every command says in the same way."""

import sys


def complain(message: str) -> None:
    print(f"sorry: {message}", file=sys.stderr)
