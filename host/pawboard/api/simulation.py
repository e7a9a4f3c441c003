"""How a simulated board's parts join the page. pawboard/simulated/ has the two kinds."""

from pawboard.api.contract import Hello, LiveGame, Look, Order, State
from pawboard.records.match import Match


class Simulation:
    """A simulation changes what the page is sent, and obeys the orders whose verbs are in `VERBS`."""

    VERBS: tuple[str, ...] = ()

    def hello(self, hello: Hello) -> Hello:
        return hello

    def state(self, state: State) -> State:
        return state

    def game(self, game: LiveGame, match: Match) -> LiveGame:
        return game

    def look(self, look: Look, match: Match, palette: str) -> Look:
        return look

    def obey(self, order: Order, match: Match | None) -> bool:
        """Returns whether the page must be sent a new state."""
        raise NotImplementedError
