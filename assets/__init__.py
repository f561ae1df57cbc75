"""Icons, piece art and themes."""
