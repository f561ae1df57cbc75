"""Changes to a board. Each gives a new board, or raises `EditError` and changes nothing."""
