"""Print and play: a board and its components as a PDF. All lengths are millimetres."""
