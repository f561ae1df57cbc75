"""Harbor: an automa whose base game and components only the player’s own box can tell."""
