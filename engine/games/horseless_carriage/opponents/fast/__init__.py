"""The compiled model: exact rules, and an approximate player for each kind of seat."""
