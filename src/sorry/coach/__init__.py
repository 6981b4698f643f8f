"""Odds, threats, hints and reviews."""
