"""From a download to a theme in the player's folder."""
