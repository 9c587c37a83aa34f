"""Puzzles: proving them, judging how hard they are, and the list that ships."""
