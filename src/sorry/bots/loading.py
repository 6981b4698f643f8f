"""Loading a user's own bot. This runs their code, so only the command line or a program may ask for it."""

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import cast

from sorry.bots.choosing import Bot
from sorry.support.errors import SorryError, quoted, unknown


def names_code(name: str) -> bool:
    """Whether this is meant as `file.py:function` or `module:function`, not as a built-in bot."""
    return ":" in name or name.lower().endswith(".py")


def load_bot(name: str) -> Bot:
    # The last colon, since a Windows path has one of its own.
    source, _, function = (part.strip() for part in name.rpartition(":"))
    if not source or not function.isidentifier():
        raise SorryError(f"Name a bot as path/to/file.py:function or module:function, not {quoted(name)}.")
    is_file = source.lower().endswith(".py")
    if is_file and not Path(source).expanduser().is_file():
        raise SorryError(f"There is no file {source!r}. Check the path to your bot.")
    try:
        module = _run_file(Path(source).expanduser().resolve()) if is_file else _import(source)
    except (Exception, SystemExit) as error:
        raise SorryError(f"Cannot load {source!r}: {type(error).__name__}: {error}") from error
    if not callable(getattr(module, function, None)):
        own = [
            key for key, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__
        ]
        if own:
            raise unknown(f"function in {source} named", function, own)
        raise SorryError(f"{source} has no function {function}. Define one that takes a view.")
    return cast(Bot, getattr(module, function))


def _import(name: str) -> ModuleType:
    # As under `python -m`, a module in the current folder is found.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return importlib.import_module(name)


def _run_file(path: Path) -> ModuleType:
    """An edited file is another module. It is compiled afresh, since bytecode can miss a quick edit."""
    source = path.read_bytes()
    name = f"_sorry_bot_{hashlib.sha256(bytes(path) + source).hexdigest()[:12]}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        if spec is None or spec.loader is None:
            raise ImportError("its name must end in .py")
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            exec(compile(source, path, "exec", dont_inherit=True), vars(sys.modules[name]))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
