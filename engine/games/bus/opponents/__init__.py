"""Casual, Strong and Expert: a search over the compiled copy of the game in `fast`."""
