"""The kinds of press, and how long each takes."""

# The popper gives TAP or HOLD when let go, ARM once a release would be a HOLD, and LONG if it is kept down.
# Back gives BACK when let go, and MENU if it is kept down. A knob's switch gives PUSH or MENU.
TAP, HOLD, ARM, LONG, PREVIOUS, NEXT, BACK, MENU = "tap", "hold", "arm", "long", "previous", "next", "back", "menu"
PUSH = "push"
CONFIRMS = (TAP, HOLD, PUSH)
PRESSES = (TAP, HOLD, PREVIOUS, NEXT, BACK, MENU)

BOUNCE_MS = 30
HOLD_MS = 500
LONG_MS = 2000
MENU_MS = 800
