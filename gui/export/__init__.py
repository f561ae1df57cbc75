"""Files that show a game or a board to others: pictures and reports."""
