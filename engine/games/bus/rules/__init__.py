"""The referee: a file for each phase, and the automatic steps between them."""
