"""Under Pyodide: writes the engine's bundles, and the files that need our own Python to make.

The bundles have all of our own package, and of the others what it imports or rehearsal.py used. Modules are
compiled, since compiling them is most of a start.
"""

import importlib.util
import io
import json
import marshal
import pickle
import struct
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from imports import import_dependencies, import_whole
from rehearsal import Rehearsal

from sorry.table.model import Model
from sorry.words import catalogue
from sorry.words.for_browsers import catalogue_json
from sorry.words.message import Message
from sorry.words.render import render

PACKAGES, OUT = Path("/work/packages"), Path("/work/out")
STDLIB = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
INSTALLED = next(entry for entry in sys.path if entry.endswith("site-packages"))
PREPARED = {"bots": "bots", "server": "server", "lesson": "lesson", "rules": "rules?rules=classic"}
FIRST_WORDS = ("language-name", "site-description", "last-resort", "engine-too-old")
OURS = PACKAGES / "sorry"
# The others find their own modules by name while they run.
WHOLE = ("sorry", "charset_normalizer", "encodings")
# Of Babel's data about a language, Fluent needs its numbers and plurals.
_LOCALE_KEYS = {
    "plural_form",
    "ordinal_form",
    "number_symbols",
    "decimal_formats",
    "default_numbering_system",
}
_GLOBAL_KEYS = {
    "parent_exceptions",
    "language_aliases",
    "territory_aliases",
    "script_aliases",
    "variant_aliases",
}


def compiled(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def loaded_from(folder: Path) -> set[Path]:
    files = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()))
    return {Path(file).relative_to(folder) for file in files if file and Path(file).is_relative_to(folder)}


def contents(paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    for path in sorted(paths):
        data = (PACKAGES / path).read_bytes()
        yield (f"{path}c", compiled(data, str(path))) if path.suffix == ".py" else (str(path), data)


def build_models(kind: type[Model]) -> None:
    """Pydantic imports what a model needs only then."""
    kind.model_rebuild()
    for each in kind.__subclasses__():
        build_models(each)


def babel_data() -> Iterator[tuple[str, bytes]]:
    from babel import localedata

    used = vars(localedata)["_cache"]
    for name, keys in {
        "global": _GLOBAL_KEYS,
        **{f"locale-data/{each}": _LOCALE_KEYS for each in used},
    }.items():
        whole = pickle.loads((PACKAGES / f"babel/{name}.dat").read_bytes())
        yield f"babel/{name}.dat", pickle.dumps({key: whole[key] for key in sorted(keys & whole.keys())})


def bundle(files: list[tuple[str, bytes]]) -> bytes:
    """As web/hosts/offline/python.js unpacks it."""
    index = json.dumps([(f"{INSTALLED}/{name}", len(data)) for name, data in files]).encode()
    return b"".join([struct.pack("<I", len(index)), index, *(data for _, data in files)])


def standard_library(paths: Iterable[Path]) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(STDLIB) as whole, zipfile.ZipFile(written, "w") as ours:
        for name in sorted(map(str, paths)):
            ours.writestr(zipfile.ZipInfo(f"{name}c"), compiled(whole.read(name), name))
    return written.getvalue()


def write(name: str, data: str | bytes) -> None:
    (OUT / name).parent.mkdir(parents=True, exist_ok=True)
    (OUT / name).write_bytes(data.encode() if isinstance(data, str) else data)


async def main() -> None:
    rehearsal, languages = Rehearsal(), [*catalogue.files()]
    await rehearsal.without_numpy(languages)
    for language in languages:
        write(f"web/words/{language}.json", catalogue_json(language))
        for name, address in PREPARED.items():
            write(
                f"web/hosts/offline/answers/{language}/{name}.json",
                await rehearsal.ask("GET", address, language=language),
            )
    write(
        "words.json",
        json.dumps({code: {tag: render(Message(code), tag) for tag in languages} for code in FIRST_WORDS}),
    )
    if "numpy" in sys.modules:
        raise RuntimeError("A game against Medium must not need NumPy.")
    await rehearsal.with_numpy()
    import_dependencies(OURS)
    for name in WHOLE:
        import_whole(name)
    build_models(Model)
    ours = {path.relative_to(PACKAGES) for path in OURS.rglob("*") if path.is_file()}
    needed = loaded_from(PACKAGES) | ours
    later = {path for path in needed if path.parts[0] == "numpy" or path.suffix == ".npz"}
    write("game", bundle([*contents(needed - later), *babel_data()]))
    write("numpy", bundle([*contents(later)]))
    write("stdlib", standard_library(loaded_from(STDLIB)))
