"""Small parts that windows and dialogs share."""
