"""Dialogs. Each is built when it is asked for, so it is in the language of that moment."""
