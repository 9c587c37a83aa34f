"""What shows beside the cards: the controls of a replay, a review or a lesson, and results."""
