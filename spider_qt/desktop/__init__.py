"""Being at home on a desktop: the menu entry, and files that are opened from outside."""
