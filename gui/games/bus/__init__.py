"""How Bus is drawn and entered."""
