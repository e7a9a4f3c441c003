"""The games that come with Pawboard. Each folder's __init__.py is a manifest; `bowls` is what two of them share."""

BUILT_IN = ("popper", "catnap", "checkers", "zoomies", "reversi", "chess")  # each has its place on the frame
KINDS = ("race",)  # each board's file makes a game of one of these
REPLACEABLE = BUILT_IN[3:] + KINDS  # a package may have taken such an id before Pawboard did, and keeps it
WITHOUT_GAME_TAG = "pawrules.games.checkers:PLAIN_PDN"
