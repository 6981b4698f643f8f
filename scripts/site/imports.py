"""Under Pyodide: imports all that our own code could, however late, so that the bundles have it."""

import ast
import pkgutil
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

_PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


def _named_in(node: ast.AST) -> Iterator[str]:
    """What follows `from x import` may be a module too."""
    match node:
        case ast.Import(names):
            yield from (each.name for each in names)
        case ast.ImportFrom(module, names, 0):
            yield from (f"{module}.{each.name}" for each in names)
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[]):
            return
    for child in ast.iter_child_nodes(node):
        yield from _named_in(child)


def _import(name: str) -> None:
    parent, _, last = name.rpartition(".")
    __import__(parent or name, fromlist=[last])


def import_dependencies(package: Path) -> None:
    for path in sorted(package.rglob("*.py")):
        for name in _named_in(ast.parse(path.read_bytes())):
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
