"""How long things take on the table, in milliseconds at normal speed."""

MOVE = 180
FLIP = 150
FLIP_DELAY = 60  # until the card that covered it is out of the way
SHAKE = 240
SPREAD = 90
# A staggered flight: each card takes the first figure, and all have landed after the second.
DEAL_CARD, DEAL = 260, 560
RUN_CARD, RUN = 280, 600
CELEBRATION_CARD, CELEBRATION = 520, 1500
GHOST = 750
POINTS = 1100
FADE = 300

# Waiting and reading take as long at any animation speed.
HOVER = 750  # until the bar explains itself
HOLD = 400  # until a pressed card shows its matches
LONG_HOLD = 700  # from here on, letting go plays no move
NOTE = 2600
NOTE_PER_LETTER = 35
PLAN_STEP = 1500
SEARCH = 15_000  # longer than any search
TIP = 14_000
