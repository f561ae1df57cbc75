"""The panels around the editor’s map."""
