"""What should be on the real table."""

Inventory = dict[str, list[str]]
