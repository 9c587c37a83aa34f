"""The sheet for today: the deal, three puzzles, and a month of medals."""
