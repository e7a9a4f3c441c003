"""
The table's mode says what has the lights, the words and the presses. `mode_of` is the only place that decides it.

From the strongest to the weakest:

    MENU      a menu is open. It may be over a game, or over none
    LOADING   there is no game to show, because a host is sending one
    SHOW      an action is being acted out. A press only cuts that short
    FIX       sensors see pieces that no move explains. Play waits until they are put right
    PLAY      the game, with the question for the referee's stage

An input leaves its effect pending for a moment, while the lights answer it. That does not change the mode, but no
other input is taken meanwhile: see `takes_input`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table

MENU = "menu"
LOADING = "loading"
SHOW = "show"
FIX = "fix"
PLAY = "play"
WITHOUT_PLAY = (MENU, LOADING)  # in these the game stands still
TEST = "test"  # what the link reports in place of MENU during the self-test


def mode_of(table: "Table") -> str:
    if table.menu:
        return MENU
    if not table.referee.has_game():
        return LOADING
    if table.animation.beat:
        return SHOW
    if table.out_of_step():
        return FIX
    return PLAY


def takes_input(table: "Table") -> bool:
    return not table.pending and mode_of(table) != LOADING
