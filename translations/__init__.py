"""Qt Linguist catalogues and the help pages."""
