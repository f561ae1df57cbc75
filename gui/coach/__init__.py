"""The coach in the window: a hint, the review of a game, and a second try."""
