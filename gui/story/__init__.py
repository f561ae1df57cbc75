"""A game's story, as plots and tables."""
