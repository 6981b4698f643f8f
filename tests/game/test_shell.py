import os
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest

from sorry import SorryError
from sorry.support.extras import require_extra
from sorry.support.shell import command_line, sorry_command


def test_a_command_names_the_programs_path_only_if_the_shell_would_not_find_it(tmp_path, monkeypatch):
    program = tmp_path / ("sorry.exe" if os.name == "nt" else "sorry")
    program.touch(0o755)
    monkeypatch.setattr("sys.argv", [".venv/bin/sorry"])
    monkeypatch.setenv("PATH", str(tmp_path))
    assert sorry_command("play", "game.sorry") == "sorry play game.sorry"
    program.unlink()
    assert sorry_command("play", "game.sorry") == ".venv/bin/sorry play game.sorry"


@pytest.mark.parametrize(
    ("pip", "installer"),
    [
        (SimpleNamespace(__spec__=ModuleSpec("pip", None)), [sys.executable, "-m", "pip", "install"]),
        (None, ["uv", "pip", "install", "--python", sys.executable]),
    ],
)
def test_a_missing_extra_is_installed_into_the_python_that_lacks_it(pip, installer, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setitem(sys.modules, "pip", pip)
    with pytest.raises(SorryError, match="'plot' extra") as refusal:
        require_extra("plot", "--plot")
    assert str(refusal.value).endswith(f'run: {command_line(*installer)} ".[plot]"')
