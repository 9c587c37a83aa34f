"""The frozen values that signals carry. Anyone may import them."""
