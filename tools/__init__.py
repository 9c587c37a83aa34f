"""What makes the files that ship. It is never installed: run it from the root of a clone."""
