"""Casual, Strong and Expert: they try a few moves, and play the game on from each."""
