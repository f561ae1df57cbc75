"""The commands that need no Qt."""
