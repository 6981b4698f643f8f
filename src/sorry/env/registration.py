"""Gymnasium's id for the game, registered whichever of the two packages is imported first.

`gymnasium.make("sorry:Sorry-v0")` only imports `sorry`, which does nothing the second time. And that
import must not wait for Gymnasium. So if Gymnasium is not here yet, we watch for it.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

ID = "Sorry-v0"


def register() -> None:
    if gymnasium := sys.modules.get("gymnasium"):
        _register_with(gymnasium)
    else:
        sys.meta_path.insert(0, _Watcher())


def _register_with(gymnasium: ModuleType) -> None:
    if ID not in gymnasium.registry:
        gymnasium.register(ID, "sorry.env:single", vector_entry_point="sorry.env:vector")


class _Watcher:
    """It finds nothing itself, and only adds a last step to the loading of Gymnasium."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec and spec.loader:
            spec.loader = _ThenRegister(spec.loader)  # type: ignore[assignment]
        return spec


class _ThenRegister:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register_with(module)
