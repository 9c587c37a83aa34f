"""The game bar along the bottom of the table."""
