"""Teaching the app a box of Wireless."""
