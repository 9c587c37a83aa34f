"""What is drawn over the cards: glows, arrows, numbers and words."""
