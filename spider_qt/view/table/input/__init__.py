"""Playing by pointer and keys."""
