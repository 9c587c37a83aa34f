"""Small tables for the help and for “New game”, drawn with the player's own deck."""
