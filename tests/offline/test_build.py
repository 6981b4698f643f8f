import pytest
from packaging.version import Version

from scripts import build_site
from scripts.site import fetching


def test_a_build_replaces_only_an_earlier_one(bundles, tmp_path):
    files = build_site.assemble(bundles)
    for name in ("app-old/main.js", "engine/old.xz", "CNAME"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("")
    with pytest.raises(fetching.BuildError, match="new or empty folder"):
        build_site.check_folder(tmp_path)
    build_site.write(tmp_path, files)
    build_site.check_folder(tmp_path)
    assert build_site.files_in(tmp_path) == files | {"CNAME": b""}
    assert all(name.lower() in files["licences.txt"].decode().lower() for name in fetching.PINS["wheels"])


def test_only_stable_releases_are_bundled():
    pins = fetching.PINS["npm"] | fetching.PINS["wheels"]
    assert [name for name, pin in pins.items() if Version(pin["version"]).is_prerelease] == []


def test_the_bundles_have_all_of_our_package_that_is_not_left_out(bundles):
    bundled, ours = (bundles / "out" / "game").read_bytes(), bundles / "packages"
    modules = [path.relative_to(ours).as_posix() for path in ours.glob("sorry/**/*.py")]
    assert "sorry/offline/host.py" in modules
    assert [name for name in modules if f'/{name}c"'.encode() not in bundled] == []


def test_a_download_that_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("SORRY_CACHE", str(tmp_path))
    pin = fetching.PINS["wheels"]["annotated_types"] | {"sha256": "0" * 64}
    monkeypatch.setitem(fetching.PINS, "wheels", {"annotated_types": pin})
    with pytest.raises(fetching.BuildError, match="does not have the hash"):
        fetching.fetch("wheels")
