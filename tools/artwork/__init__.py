"""Draws the built-in themes and the application icon. Run `python -m tools.artwork`."""
