"""Wireless: the automa of a game whose base rules and components only the player has."""
