"""How Harbor is drawn and entered."""
