"""A finished game told in three or four true lines."""
