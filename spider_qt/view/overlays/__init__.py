"""The widgets that lie on the table: warnings, offers and results."""
