"""The table: a scene of card items, and the pointer and keys that play on it."""
