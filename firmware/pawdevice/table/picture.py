"""The table at one moment. Controls, lights and the display all work from this, and only read it."""

from collections import namedtuple

Picture = namedtuple(
    "Picture",
    (
        "version",  # it differs from one picture to the next
        "mode",  # see mode.py
        "stage",  # see stages.py
        "question",  # the open menu, or else the game's question
        "question_number",  # it changes whenever the game has been asked about afresh
        "view",  # that of the game in play, or None
        "board",  # the board of any shape that is on show, or None while the grid is
        "count",  # how many actions the game has had
        "recent",  # the journal's function for the game's last few actions
        "winners",  # None until the game is over
        "last_seat",  # the seat whose player pressed for the last action
        "follows_a_pop",  # the question has come right after a press of the popper that chose nothing
        "is_aimed",  # a player or a hint has put the focus where it is
        "doubted",  # the actions that a coach has warned of
        "marks",  # the last move, and what a hand must do
        "pointed_out",  # the lights of a refusal or a hint
        "pieces",  # how the real pieces stand: see intents.py
        "note",  # the last call
        "is_pointing_out",  # that call is a refusal or a hint, and no press has followed it
        "beat",  # it counts up slowly, for lights that take turns
        "acted_out",  # the animation's beat that is on show, or None
        "dice",  # the last dice that the animation has shown
        "can",  # what the controls can do: see intents.py
        "has_display",
        "uses_frame",  # menus and questions are lit beside their words on the frame
        "is_dark",
        "is_saving",  # False while the flash is full
    ),
)
