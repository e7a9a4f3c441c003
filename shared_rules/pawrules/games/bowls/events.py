"""What can happen in both kinds of checkers. A bowl is its colour, plus KING; a path is a list of squares."""

from pawrules.events import event

Move = event("move", "seat bowl path")
Capture = event("capture", "square bowl")
Crown = event("crown", "square colour")

# The ways in which a game ends.
Cleared = event("cleared", "loser")
Blocked = event("blocked", "loser")
Quiet = event("quiet")
Repeated = event("repeated")
