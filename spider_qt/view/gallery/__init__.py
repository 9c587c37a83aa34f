"""The dialog in which decks, backs and the table are chosen."""
