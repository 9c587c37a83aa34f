"""The panel under the table while a game is watched, reviewed or retried."""
