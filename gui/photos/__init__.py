"""Photos of the real board and table, straightened to lie on ours."""
