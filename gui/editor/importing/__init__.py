"""The dialog that imports real geography."""
