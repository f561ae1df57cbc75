"""The board editor: a document, tools that change it, and docks that show it."""
