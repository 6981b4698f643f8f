"""Optional packages, and what to say when one is missing."""

import sys
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec

from sorry.support.errors import SorryError

_PACKAGES = {
    "cluster": ("dask", "distributed"),
    "metrics": ("prometheus_client",),
    "parquet": ("pyarrow",),
    "plot": ("matplotlib",),
    "postgres": ("psycopg",),
    "rl": ("gymnasium", "pettingzoo"),
}
NO_NUMBA = "is not installed. On an Intel Mac, install the game under Python 3.13 to get it."


class MissingExtraError(SorryError, ImportError):
    """A feature needs an extra that is not installed."""


def require_extra(extra: str, feature: str, only: Sequence[str] = ()) -> None:
    """Call this before long work begins, and before importing the extra's packages, or `only` these."""
    for package in only or _PACKAGES[extra]:
        if find_spec(package) is None:
            raise MissingExtraError(
                f"{feature} needs the '{extra}' extra, and {package} is not installed. "
                f'In the project\'s folder, run: {_installer()} ".[{extra}]"'
            )


@cache
def has_numba() -> bool:
    """It is left out where it has no wheel, as for Python 3.14 on an Intel Mac."""
    return find_spec("numba") is not None


def require_numba(feature: str) -> None:
    if not has_numba():
        raise MissingExtraError(f"{feature} needs Numba, which {NO_NUMBA}")


def _installer() -> str:
    """A bare `python` may be another environment's, and those that uv makes have no pip."""
    from sorry.support.shell import command_line  # `import sorry` should not wait for `subprocess`.

    if find_spec("pip"):
        return command_line(sys.executable, "-m", "pip", "install")
    return command_line("uv", "pip", "install", "--python", sys.executable)
