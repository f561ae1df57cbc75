"""The referee: a file for each phase."""
