"""The `sorry` command, one module a command. Private: programs use the flags."""

from sorry.cli.app import main

__all__ = ["main"]
