"""Build the game as a folder of static files that needs no server. See docs/maintaining.md.

python scripts/build_site.py OUT [--server https://sorry.example.org/]

It needs only Python with pip, and Node.js with npm.
"""

import argparse
import hashlib
import json
import lzma
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from scripts.site.fetching import PINS, BuildError, fetch, program, run  # noqa: E402
from scripts.site.licences import licences  # noqa: E402

PACKAGE, PARTS = ROOT / "src" / "sorry", ROOT / "scripts" / "site"
WEB = PACKAGE / "web"
POLICY = (
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'"
)
BUNDLES = ("stdlib", "game", "numpy")

Files = dict[str, bytes]


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def described(path: str, data: bytes) -> dict[str, Any]:
    return {"path": path, "sha256": sha256(data), "size": len(data)}


def pack(path: Path) -> None:
    packed = lzma.compress(path.read_bytes(), check=lzma.CHECK_CRC32)
    path.with_name(f"{path.name}.xz").write_bytes(packed)


def left_out(folder: str, names: list[str]) -> list[str]:
    inside = Path(folder).relative_to(PACKAGE)
    return [name for name in names if name == "__pycache__" or (inside / name).as_posix() in PINS["left_out"]]


def make_bundles(work: Path) -> None:
    """Fills `work` with the packages, and its `out` folder with what Pyodide makes of them."""
    node = program("node")
    for name, archive in fetch("npm").items():
        with tarfile.open(archive) as package:
            package.extraction_filter = getattr(tarfile, "data_filter", None)
            package.extractall(work)
        (work / "package").rename(work / name)
    for archive in fetch("wheels").values():
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(work / "packages")
    shutil.copytree(PACKAGE, work / "packages" / "sorry", ignore=left_out)
    shutil.copytree(PARTS, work / "site", ignore=shutil.ignore_patterns("__pycache__"))
    run("bundle the game's Python", node, PARTS / "bundle.mjs", work)
    large = [work / "pyodide" / "pyodide.asm.wasm", *(work / "out" / name for name in BUNDLES)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(pack, large))
    # It is written for bundlers, and a worker wants a module.
    unpacker = (work / "xz-decompress" / "dist" / "package" / "xz-decompress.js").read_text(encoding="utf-8")
    (work / "out" / "web" / "hosts" / "offline" / "xz.js").write_text(
        f"const exports = {{}}, require = () => {{}};\n{unpacker}\n"
        'export const { XzReadableStream } = exports["xz-decompress"];\n',
        encoding="utf-8",
    )


def engine_files(work: Path) -> tuple[Files, dict[str, Any]]:
    """The files, and what web/hosts/offline/worker.js is told of them. Each is named by its content."""
    pyodide = work / "pyodide"
    sources = {
        "loader": pyodide / "pyodide.mjs",
        "runtime": pyodide / "pyodide.asm.mjs",
        "wasm": pyodide / "pyodide.asm.wasm.xz",
        **{name: work / "out" / f"{name}.xz" for name in BUNDLES},
    }
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    files, release = {}, {"lock": {"info": info, "packages": {}}}
    for name, source in sources.items():
        data = source.read_bytes()
        # Some hosts do not know .mjs.
        path = f"engine/{name}-{sha256(data)[:12]}{source.suffix.replace('.mjs', '.js')}"
        files[path], release[name] = data, described(path, data)
    return files, release


def first_page(
    folder: str, release: dict[str, Any], words: dict[str, dict[str, str]], server: str | None
) -> str:
    """Nothing here knows the reader's language, so the words for when no script runs come in each."""
    page = (WEB / "index.html").read_text(encoding="utf-8")
    english = next(iter(words["language-name"]))
    values = {
        "language": english,
        "languages": escape(json.dumps(words["language-name"])),
        "site-description": escape(words["site-description"][english]),
        "loading": "…",
    }
    # This page needs a later browser than a server's does.
    for slot, code in {"last-resort": "last-resort", "browser-too-old": "engine-too-old"}.items():
        tags = {text: tag for tag, text in reversed(words[code].items())}
        lines = (
            f'<span lang="{tag}">{escape(text)}</span>'
            for tag, text in words[code].items()
            if tags[text] == tag
        )
        values[slot] = "<br><br>".join(lines)
    page = re.sub(
        r'(href|src)="', rf'\1="{folder}/', page.replace('"app/main.js"', '"hosts/offline/main.js"')
    )
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="engine" content="{escape(json.dumps(release))}">',
        *([f'<meta name="server" content="{escape(server)}">'] if server else []),
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
        '<link rel="license" href="licences.txt">',
    ]
    page = re.sub(r"\{\{ ([\w-]+) \}\}", lambda found: values[found[1]], page)
    return page.replace("<title>", "\n    ".join([*head, "<title>"]))


def service_worker(page: str, files: Files, web: Files) -> bytes:
    """One classic script, since not every browser takes a module here."""
    modules = "\n".join(
        web[f"hosts/offline/{name}.js"].decode() for name in ("xz", "downloads", "service-worker")
    )
    script = re.sub(r"^(import .*|export )", "", modules, flags=re.MULTILINE)
    release = json.dumps({"page": page, "files": [described(*file) for file in files.items()]})
    return script.replace('{ page: "", files: [] }', release).encode()


def assemble(work: Path, server: str | None = None) -> Files:
    """The site. A release's scripts have a folder of their own, so no page ever mixes two."""
    sources = files_in(WEB) | files_in(work / "out" / "web")
    unserved = (".d.ts", ".html", "service-worker.js")
    at_root = {path: data for path, data in sources.items() if path.startswith(("manifest.json", "icon-"))}
    web = {
        path: data for path, data in sources.items() if not path.endswith(unserved) and path not in at_root
    }
    folder = f"app-{sha256(json.dumps([described(*file) for file in web.items()]).encode())[:12]}"
    engine, release = engine_files(work)
    page = first_page(folder, release, json.loads((work / "out" / "words.json").read_bytes()), server)
    notices = licences(ROOT / "LICENSE", work / "packages", work / "spdx-license-list")
    files = {f"{folder}/{path}": data for path, data in web.items()} | engine | at_root
    files["licences.txt"] = notices.encode()
    return files | {"index.html": page.encode(), "sw.js": service_worker(page, files, sources)}


def check_folder(out: Path) -> None:
    if out.exists() and not (out.is_dir() and (not any(out.iterdir()) or (out / "licences.txt").exists())):
        raise BuildError(f"{out} holds something other than an earlier build. Name a new or empty folder.")


def write(out: Path, files: Files) -> None:
    """The page and its service worker come last, and only then does an earlier build's own go."""
    for path, data in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(data)
    for old in [*out.glob("app-*"), *out.glob("engine/*")]:
        name = old.relative_to(out).as_posix()
        if not any(each == name or each.startswith(f"{name}/") for each in files):
            shutil.rmtree(old) if old.is_dir() else old.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the game as a folder of static files.")
    parser.add_argument("out", type=Path, metavar="OUT", help="a new folder, or an earlier build to replace")
    parser.add_argument(
        "--server", metavar="URL", help="a sorry server to link to, for games on several devices"
    )
    given = parser.parse_args()
    try:
        if given.server and not re.fullmatch(r"https?://\S+", given.server):
            raise BuildError("--server must look like https://sorry.example.org/.")
        check_folder(given.out)
        with tempfile.TemporaryDirectory() as work:
            make_bundles(Path(work))
            files = assemble(Path(work), given.server)
        write(given.out, files)
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built {given.out}: {len(files)} files, {megabytes:.1f} MB. Put it on any HTTPS host.")


if __name__ == "__main__":
    main()
