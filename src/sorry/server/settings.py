from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


def usual_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("sorry", appauthor=False)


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
    metrics_port: int | None = None
    has_database: bool = False

    @property
    def flags(self) -> list[str]:
        """What to type to get the same games and bots again."""
        flags = [] if self.data == usual_folder() else ["--data", str(self.data)]
        flags += ["--database", "URL"] if self.has_database else []  # Anybody may be shown these.
        flags += ["--keep-days", f"{self.keep_days:g}"] if self.keep_days else []
        return flags + [word for name, source in self.bots.items() for word in ("--bot", f"{name}={source}")]
