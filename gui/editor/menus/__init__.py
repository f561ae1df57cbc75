"""The editor’s menus and keys, as a table for each menu."""
