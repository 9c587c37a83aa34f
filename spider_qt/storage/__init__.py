"""What outlives the program: settings, the game in progress and every game played."""
