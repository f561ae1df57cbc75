"""Words for areas and seas, by what the player sees on the real board."""
