"""The question that follows a move whose path fits several actions."""

from pawdevice.table import stages
from pawdevice.table.asking import card_for
from pawdevice.table.questions import Cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.table.questions import Callback
    from pawdevice.views import View
    from pawdevice.views.view import Marks


class FollowUp(Cards):
    takes_back = True

    def __init__(
        self, view: "View", actions: list[str], choose: "Callable[[str], Callback]", on_back: "Callback"
    ) -> None:
        prompt, answers = view.follow_up(actions)
        cards = [card_for(view, answer, choose) for answer in answers]
        super().__init__(stages.CHOOSE, prompt, cards, on_back, seat=view.asked_seat())
        self._actions = [answer.action for answer in answers]

    def suggest(self, view: "View", action: str) -> "Marks":
        if action in self._actions:
            self.focus = self._actions.index(action)
        return []
