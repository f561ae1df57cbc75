"""How Indonesia is drawn and entered."""
