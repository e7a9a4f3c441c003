"""
The table's mode says what has the lights, the words and the presses. `Table.mode` is the only place that decides it.
These are the modes, from the strongest to the weakest.
"""

MENU = "menu"  # a menu is open. It may be over a game, or over none
LOADING = "loading"  # there is no game to show, because one is being loaded
SHOW = "show"  # an action is being acted out. A press only cuts that short
FIX = "fix"  # the real pieces stand in a way that no move explains. Play waits until they are put right
PLAY = "play"  # the game, with the question for the referee's stage

WITHOUT_PLAY = (MENU, LOADING)  # in these the game stands still
TEST = "test"  # what the link reports in place of MENU during the self-test
