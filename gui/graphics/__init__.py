"""Drawing and showing a board: the canvas, sprites, the scene and its Qt view; also plots."""
