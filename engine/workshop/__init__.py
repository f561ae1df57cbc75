"""Making variants of the automas."""
