"""The shipped boards, one JSON file each, in a folder for each game."""
