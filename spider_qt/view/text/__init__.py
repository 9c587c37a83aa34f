"""Names and sentences, in the player's language."""
