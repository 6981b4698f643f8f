"""Rulings and wording: what a move does, and why another is not allowed."""
