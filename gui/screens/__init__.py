"""The start screen and the screen of a game. The editor's screen is in `gui.editor`."""
