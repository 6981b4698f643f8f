"""Under Pyodide: imports all that our own code could, however late, so that the bundles have it."""

import ast
import pkgutil
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

_PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


def _named_in(path: Path) -> Iterator[str]:
    """What follows `from x import` may be a module too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (f"{node.module}.{each.name}" for each in node.names)


def _import(name: str) -> None:
    parent, _, last = name.rpartition(".")
    __import__(parent or name, fromlist=[last])


def import_dependencies(package: Path) -> None:
    for path in sorted(package.rglob("*.py")):
        for name in _named_in(path):
            top = name.partition(".")[0]
            if top == package.name or top in _PINS["not_needed"]:
                continue
            try:
                _import(name)
            except ImportError as error:
                raise ImportError(
                    f"{path.relative_to(package.parent)} imports {top}, which the page lacks. "
                    "Pin it in scripts/site/pins.toml, or name it under not_needed there."
                ) from error


def import_whole(name: str) -> None:
    """Every module of a package that can be imported here."""
    for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
        with suppress(ImportError):
            import_module(module.name)
