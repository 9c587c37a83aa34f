"""Hints, from the cards that the player has seen."""
