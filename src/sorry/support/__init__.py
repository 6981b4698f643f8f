"""What knows nothing of the game: errors, files, typed text, seeds and optional extras."""
