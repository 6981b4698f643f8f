"""Commands that we ask people to type, written so that they work as they stand."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def command_line(*words: str) -> str:
    """The words as this system's shell needs them."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def sorry_command(*words: str) -> str:
    """In a virtual environment that was not activated, `sorry` is found only by the path it was run by."""
    started_as = sys.argv[0]
    if shutil.which("sorry"):
        return command_line("sorry", *words)
    program = [started_as] if Path(started_as).stem == "sorry" else [sys.executable, "-m", "sorry"]
    return command_line(*program, *words)
