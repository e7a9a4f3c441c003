"""The games that come with Pawboard. Each folder's __init__.py is a manifest; `bowls` is what two of them share."""

BUILT_IN = ("popper", "catnap", "checkers")
WITHOUT_GAME_TAG = "pawrules.games.checkers:PLAIN_PDN"
