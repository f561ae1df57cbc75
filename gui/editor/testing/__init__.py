"""Test this board: the lab’s games on the board that is being edited."""
