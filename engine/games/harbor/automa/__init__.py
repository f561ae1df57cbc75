"""The automa, a file for each decision."""
