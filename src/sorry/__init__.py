"""Play and study the board game Sorry!."""

__version__ = "0.1.0"
