"""What Fix does. Each repair gives a new board, or raises `EditError` and changes nothing."""
