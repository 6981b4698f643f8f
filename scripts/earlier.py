"""An earlier commit's package, to measure beside this one."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path


def source_of(commit: str, folder: Path) -> Path:
    """Unpacks it in the folder, and gives what to put on PYTHONPATH."""
    command = ["git", "archive", commit, "src"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder / "src"


def run_at(commit: str, module: str, *words: str) -> None:
    """Runs one of today's benchmarks on that commit's package."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "PYTHONPATH": str(source_of(commit, Path(folder)))}
        subprocess.run([sys.executable, "-m", module, *words], env=environment, check=True)
