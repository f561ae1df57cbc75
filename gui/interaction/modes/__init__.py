"""The modes of a game in the window. Each says what input means in it, and what is shown."""
