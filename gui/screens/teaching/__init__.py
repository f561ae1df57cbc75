"""Teaching the app what is printed on the components of the player's own box."""
