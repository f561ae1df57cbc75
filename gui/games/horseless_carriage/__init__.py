"""How Horseless Carriage is drawn and entered."""
