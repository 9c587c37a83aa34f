"""Fits the model behind the hints and the chance to win: see docs/hints.md."""
