"""The play log’s window, and what the end of a game shares with it."""
