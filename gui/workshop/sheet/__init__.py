"""The rule sheet as controls."""
