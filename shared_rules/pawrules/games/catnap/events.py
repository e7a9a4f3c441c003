"""What can happen in CATNAP. A mover is 0 for Penny or Granny, and 1 for Peter. A way is 1 for rising squares."""

from pawrules.events import event

Roll = event("roll", "seat pips phase")
Tie = event("tie")
Starts = event("starts", "seat")
Call = event("call", "seat way")

# A cat's move, and what it finds.
Go = event("go", "seat start end")
Token = event("token", "seat")
Cuddle = event("cuddle", "seat")
Home = event("home", "seat place bonus")
Card = event("card", "seat card value")
Nap = event("nap", "seat")
Stay = event("stay", "seat pot")
Wake = event("wake", "seat pot")
Spoiled = event("spoiled", "seat pot")
Peace = event("peace", "seat")
Fight = event("fight", "seat rival")
Fought = event("fought", "seat rival winner")  # the winner is 0 in a tie

# The twins, and what they cost.
Walk = event("walk", "mover start steps")  # the steps are below 0 towards falling squares
Passed = event("passed", "mover seat square")
Landed = event("landed", "mover seat square")
Paid = event("paid", "seat tokens")
Owes = event("owes", "seat turns")
Life = event("life", "seat lives")

Skipped = event("skipped", "seat")
Over = event("over")
