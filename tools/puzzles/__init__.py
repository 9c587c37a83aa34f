"""Mines the puzzles that ship from played games."""
