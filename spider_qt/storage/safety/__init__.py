"""Against losing games: backups, repair, and merging with another copy."""
