"""A board's components as tables of text, built from the game's models."""
