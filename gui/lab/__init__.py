"""The automa lab: thousands of self-played games, and their plots."""
