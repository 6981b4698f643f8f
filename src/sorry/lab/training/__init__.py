"""Training the expert by self-play."""
