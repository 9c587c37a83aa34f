"""What the table is doing, what can be asked of it, and how its games end."""
