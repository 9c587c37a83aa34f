"""How cards get from one layout to the next."""
