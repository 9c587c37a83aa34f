"""Everything on screen. It emits intents and draws values, and never touches a game."""
