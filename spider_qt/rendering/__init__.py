"""A theme as pictures of the size that is needed, drawn without holding up the window."""
