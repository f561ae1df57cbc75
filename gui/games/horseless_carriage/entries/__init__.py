"""Entering each kind of move."""
