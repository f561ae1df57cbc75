"""Self-play and its statistics."""
