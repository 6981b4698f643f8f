"""Positions, moves, views and games, with their text forms."""
