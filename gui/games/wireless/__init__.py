"""How Wireless is drawn and entered."""
