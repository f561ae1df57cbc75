"""A game in the window: the controller that changes it, its modes, and its map."""
