"""The built-in themes: one folder each, in the same format as a player's own."""
