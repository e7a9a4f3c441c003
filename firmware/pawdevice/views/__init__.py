"""How each game appears on the lights. `View` is the base class, and the other modules are the games'."""

from pawdevice.views.view import Answer, Beat, Carry, Step, View, view_of

__all__ = ["Answer", "Beat", "Carry", "Step", "View", "view_of"]
