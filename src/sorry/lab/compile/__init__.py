"""Handing the core and the bots to Numba, and keeping what it compiles."""
