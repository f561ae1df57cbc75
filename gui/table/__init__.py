"""The table: its scene, pieces, highlights and dragging."""
