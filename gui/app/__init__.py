"""The application: starting Qt, the main window, its menus, and opening and saving games."""
