"""Playing without touching the computer, or looking closely at it."""
