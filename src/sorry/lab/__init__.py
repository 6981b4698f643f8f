"""The simulator and the trainer: the only room that imports Numba."""
