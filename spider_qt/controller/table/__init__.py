"""What the table is doing: its one owner, and the activities that take turns on it."""
