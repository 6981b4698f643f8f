"""The `sorry` command, one module a command. Private: programs use the flags."""
