"""Languages, and the texts that both the window and the command line show."""
