"""The edge: the engine's values and messages as the wire carries them, in the caller's language."""
