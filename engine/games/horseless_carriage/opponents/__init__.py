"""Casual, Strong and Expert: they try their likeliest moves in playouts of a compiled model."""
