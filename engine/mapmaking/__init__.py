"""From real geography to a playable board."""
