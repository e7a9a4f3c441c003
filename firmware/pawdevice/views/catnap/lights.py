"""
CATNAP's view. Pieces that share a square take turns on its light.
With no display, the free middle glows for the turn, or counts out the die.
"""

from pawdevice.ui import font, legend, pictures
from pawdevice.ui.inks import DIE, FLOOR, IN_THE_DOME, KING, LAST_MOVE, LIGHTS, MOVE_FROM, PUT, TAKE_OFF, TURN, WHITE
from pawdevice.views import Answer, Beat, Carry, Step, View
from pawdevice.views.catnap import DIE_INKS, MOVER_INKS, doing, mover_names
from pawrules import CHANCE, grid
from pawrules.games.catnap import DICE, FIGHTS
from pawrules.games.catnap import pictures as signs
from pawrules.games.catnap.rules import CALL, CARD, GO, PARRY, PETER, Cat, Catnap
from pawrules.words import joined, msg, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.views.catnap.story import Story
    from pawdevice.views.view import Marks, Moves, Path

_ANSWER_PICTURES = {
    "pay": signs.COIN,
    "miss": signs.PAUSE,
    "token": signs.COIN,
    "nap": signs.SLEEP,
    "stay": signs.SLEEP,
    "wake": signs.SUN,
    "peace": signs.HEART,
}


class CatnapView(View):
    """`cell[square]` is a square's light. Home, one past the last square, is the bed again."""

    game: Catnap
    extends = ("__init__", "dice", "ending")

    def __init__(self, game: Catnap, tags: dict[str, str]) -> None:
        from pawdevice.views.catnap import rooms  # needed only now, so the Pico can unload it

        self.board = rooms.board_of(game.house.size, tags)
        self._loop = list(range(game.house.size)) if self.board else rooms.lights_of(game.house.size, tags)
        super().__init__(game, tags)
        self.cell = self._loop + self._loop[:1]
        self._middle = rooms.middle(self._loop)
        self._rises_clockwise = rooms.rises_clockwise(self._loop, self.board)
        self._floor = self.dark()
        for cell in self._loop:
            self._floor[cell] = WHITE | FLOOR

    def asked(self) -> Cat:
        """The cat whose owner must press."""
        game = self.game
        roller = game.rival if game.phase == PARRY else game.turn
        return game.cats[(game.actor or roller) - 1]

    def asked_seat(self) -> int:
        return self.asked().seat

    def story(self) -> "Story":
        from pawdevice.views.catnap.story import Story

        return Story(self.game, self.names, self._rises_clockwise, has_numbers=not self.board)

    def ranked(self) -> list[Cat]:
        return sorted(self.game.cats, key=lambda cat: (-self.game.standing(cat), cat.seat))

    def _ahead(self, square: int, steps: int) -> int:
        return self.cell[(square + steps) % self.game.house.size]

    # Where things are.

    def squares(self) -> "Sequence[int]":
        return self._loop

    def pieces(self) -> "Marks":
        return self._pieces(self.game.movers)

    def _pieces(self, movers: list[int]) -> "Marks":
        game = self.game
        cats = [(self.cell[cat.square], cat.seat | KING) for cat in game.cats if cat.place or game.on_its_way(cat)]
        return cats + [(self.cell[square], ink | KING) for square, ink in zip(movers, MOVER_INKS)]

    def moves(self) -> "Moves":
        game = self.game
        if game.phase == CALL:
            return [((self._ahead(game.movers[0], 1),), "cw"), ((self._ahead(game.movers[0], -1),), "ccw")]
        if game.phase == GO:
            return self._goes()
        return []

    def _goes(self) -> "Moves":
        """Backwards from the furthest square that earns a token, or else from the whole roll, and round again."""
        house, start, goes = self.game.house, self.asked().square, self.game.legal()
        steps = list(range(len(goes), 0, -1))
        earning = [step for step in steps if house.busy(start + step) and not house.lives]
        first = steps.index(earning[0]) if earning else 0
        return [((self._ahead(start, step),), goes[step - 1]) for step in steps[first:] + steps[:first]]

    def answers(self) -> "list[Answer]":
        if self.game.phase in (CALL, GO, CARD):
            return []
        return [self._answer(action, self.asked().seat) for action in self.game.legal()]

    def _answer(self, action: str, seat: int) -> Answer:
        if action in DICE:
            return Answer(action, self.words_for(action), (signs.FACES[DICE.index(action)],), seat)
        if action in FIGHTS:
            rival = FIGHTS.index(action) + 1
            return Answer(
                action,
                msg("Fight {name}", name=self.names[rival]),
                [signs.CLAWS] + pictures.number(rival),
                rival,
                legend.number(rival),
            )
        return Answer(action, self.words_for(action), (_ANSWER_PICTURES[action],), seat)

    def rolls_itself(self) -> bool:
        return self.game.phase == PETER

    def carries(self, moves: "Moves") -> "list[Carry]":
        """Cats are hopped from square to square, so only the furthest one counts without the popper."""
        if self.game.phase != GO:
            return []
        start, furthest = self.cell[self.asked().square], self.game.legal()[-1]
        return [
            Carry(path, go, start, emptied=(), later=None if go == furthest else (), filled=(), replaces=False)
            for path, go in moves
        ]

    # The lights.

    def house(self, movers: list[int], beat: int) -> bytearray:
        """The floor and the pieces, with the twins on these squares."""
        cells = self._floor[:]
        sharing: dict[int, list[int]] = {}
        for cell, code in self._pieces(movers):
            sharing.setdefault(cell, []).append(code)
        for cell, codes in sharing.items():
            cells[cell] = codes[beat % len(codes)]
        return cells

    def paint(self, beat: int) -> bytearray:
        game, cat = self.game, self.asked()
        cells = self.house(game.movers, beat)
        if game.winners is not None:
            return cells
        ink = DIE_INKS.get(game.phase, cat.seat)
        cells[-IN_THE_DOME:] = bytes((ink | TURN,)) * IN_THE_DOME
        if self.has_display:
            return cells
        for cell in self._middle[: game.die] if game.phase == GO else self._middle:
            cells[cell] = ink | TURN
        return cells

    def dice(self) -> "Sequence[str]":
        return (str(self.game.die),) if self.game.phase == GO else super().dice()

    def final_picture(self) -> bytearray | None:
        """A bar for each cat, the best on top."""
        if self.game.winners is None or self.board:
            return None
        cells, scores = bytearray(LIGHTS), self.game.scores()
        low = min(scores + [1]) - 1
        for row, cat in enumerate(self.ranked()):
            style = DIE if cat.seat in (self.game.winners or ()) else TURN
            for column in range(1 + grid.LAST * (scores[cat.seat - 1] - low) // max(max(scores) - low, 1)):
                cells[grid.cell(row + 1, column)] = cat.seat | style
        return cells

    def show(self, step: Step) -> "Iterator[Beat]":
        from pawdevice.views.catnap.acting import beats

        return beats(self, step.events)

    def marks(self, step: Step, for_a_hand: bool) -> "Marks":
        marks = []
        for event in step.events:
            if event.kind == "walk":
                marks.append((self.cell[event.start], MOVE_FROM))
                marks.append((self.cell[self.game.movers[event.mover]], MOVER_INKS[event.mover] | PUT))
            elif event.kind == "go":
                marks.append((self.cell[event.start], MOVE_FROM if for_a_hand else LAST_MOVE))
                marks.append((self.cell[event.end], event.seat | PUT if for_a_hand else LAST_MOVE))
            elif event.kind == "life" and not event.lives:
                marks.append((self.cell[self.game.cats[event.seat - 1].square], TAKE_OFF))
        return sorted(marks, key=lambda mark: mark[1] != MOVE_FROM)  # where one leaves and one comes, coming shows

    # The words.

    def prompt(self) -> str:
        from pawdevice.views.catnap.asking import question

        return question(self.game, self.names[self.asked().seat])

    def label(self, path: "Path") -> str:
        game = self.game
        if game.phase == CALL:
            is_rising = path[0] == self._ahead(game.movers[0], 1)
            return self.words_for("cw" if is_rising == self._rises_clockwise else "ccw")
        square = self.cell.index(path[0]) or game.house.size
        there = msg("home") if square == game.house.size else doing(game.house.track[square])
        return joined([msg("Move {count}", count=square - self.asked().square), there], ": ")

    def because(self, action: str) -> str:
        from pawdevice.views.catnap.asking import reason_for

        return reason_for(self.game, action)

    def why_not(self, path: "Path", cell: int) -> str:
        if self.game.actor == CHANCE:
            return msg("press the popper first")
        if self.game.phase == CALL:
            return msg("call the way first: choose a lit square beside {mover}", mover=mover_names(self.game)[0])
        if self.game.phase != GO:
            return msg("answer the question first")
        return msg("that is out of reach: the die shows {die}", die=self.game.die)

    def tell(self, step: Step) -> list[str]:
        return [call for call in self.story().tell(step.events) if call]

    def ending(self, winners: list[int]) -> str:
        return super().ending(winners) if winners or self.game.winners is None else msg("No cat got home: nobody wins.")

    def _facts(self, seat: int) -> list[tuple[str, int, str]]:
        """What a cat has: each thing's picture, number and words."""
        cat = self.game.cats[seat - 1]
        facts = [(signs.COIN, cat.tokens, plural("{count} token", "{count} tokens", count=cat.tokens))]
        if self.game.house.lives:
            facts = [(signs.HEART, cat.lives, msg("lives {count}", count=cat.lives))]
        if cat.pot:
            facts.append((signs.SLEEP, cat.pot, msg("pot {pot}", pot=cat.pot)))
        if cat.skips:
            facts.append(
                (signs.PAUSE, cat.skips, plural("{count} turn to miss", "{count} turns to miss", count=cat.skips))
            )
        return facts

    def score_words(self, seat: int) -> str:
        facts = joined([words for _, _, words in self._facts(seat)], ", ")
        return msg("{name}: {facts}.", name=self.names[seat], facts=facts)

    def score_signs(self, seat: int) -> str:
        cat = self.game.cats[seat - 1]
        return "".join([f" {sign}{count}" for sign, count in ((font.NAP, cat.pot), (font.PAUSE, cat.skips)) if count])

    def score_pictures(self, seat: int) -> "Sequence[str]":
        return [shown for picture, value, _ in self._facts(seat) for shown in [picture] + pictures.number(value)]
