"""The search that sees every card, and the parts that all searches share."""
