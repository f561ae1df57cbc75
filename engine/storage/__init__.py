"""Saved games, boards, records and the autosave store."""
