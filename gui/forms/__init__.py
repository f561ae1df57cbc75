"""Buttons and fields: their plain descriptions, and the widgets that show them."""
