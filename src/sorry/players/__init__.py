"""Lasting players, for any host: their devices, their seats, their results and their league.

All that is kept of a player is a profile and some `store.Entry` rows, so that merging, removing, exporting
and backing up need to know nothing of what those hold.
"""
