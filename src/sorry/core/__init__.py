"""The rules, as functions over integers that run as plain Python and compile under Numba. Private."""
