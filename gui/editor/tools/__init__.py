"""What the pointer does on the editor’s map."""
