from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    """What the command line chose."""

    data: Path
    keep_days: float
    """How long an untouched table stays on disk; 0 is for ever."""
    lan: bool = False
    public_url: str | None = None
    bots: Mapping[str, str] = field(default_factory=dict)
    """Users' own bots: each name with its `file.py:function`."""
