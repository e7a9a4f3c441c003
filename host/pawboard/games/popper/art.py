"""Popper Checkers is played on the same floor, with dice."""

from pawboard.art import Die, effects, signs
from pawboard.art.dice import fish_dice
from pawboard.art.play_kit import PlayKit
from pawboard.art.svg import at
from pawboard.games.bowls.art import Kitchen
from pawboard.games.popper import play_kit
from pawdevice.views import Step
from pawdevice.views.popper import PopperView
from pawrules.games.popper import POPS
from pawrules.games.popper.rules import FACES, Popper
from pawrules.words import in_colours, msg


def _lost(dice: str, paints: tuple[str, ...]) -> list[str]:
    return [signs.with_badge(fish_dice(paints)[FACES.index(face) - 1], signs.CROSS) for face in dice]


class PopperArt(Kitchen):
    def help(self) -> list[str]:
        must = msg("A colour that can jump must jump, and must keep jumping while it can.")
        may = msg("You never have to jump. After a jump you may jump again, or stop.")
        return [
            in_colours(
                msg("Press the popper. Three dice come up, each green or yellow."),
                msg("Press the popper. Three dice come up, each blue or orange."),
            ),
            msg("For each die, move one bowl of that colour, even if it is not yours. Use the dice in any order."),
            msg("A bowl steps one square forward, corner to corner, or jumps a bowl of the other colour and takes it."),
            must if self.game.must_jump else may,
            msg(
                "A bowl that reaches its far row gets a fish-bone crown. A king goes both ways, and obeys only "
                "its owner."
            ),
            msg("You lose when your last bowl is taken, or when none of yours can move at the start of your turn."),
        ]

    def lessons(self) -> dict[str, str]:
        return super().lessons() | {
            "the pop": msg("Press the popper. The three dice say which colours you move."),
            "a move": msg("For each die, move one bowl of that colour, even if it is not yours."),
            "crown": msg(
                "A bowl that reaches its far row is crowned. A king goes both ways, and obeys only its owner."
            ),
            "lost": msg(
                "A die is lost when you can move no bowl of its colour. The other player's kings do not count."
            ),
        }

    def rulings(self) -> list[str]:
        return [
            msg("The printed sheet leaves it open whether a jump is forced, so each new game lets you choose."),
            msg("There is no passing. A die is lost only if it has no move."),
            msg("You are blocked in, and lose, if none of your own bowls can move when your turn starts."),
            *super().rulings(),
        ]

    def play_kit(self, palette: str) -> PlayKit | None:
        return play_kit.kit(self.every_sprite(palette), self.help())

    def picture_of(self, action: str) -> str:
        """A pop that is entered by hand has its three dice."""
        faces = [fish_dice(self.paints())[FACES.index(face) - 1] for face in action if action in POPS]
        return "".join(
            at(x, y, face, scale=0.5) for (x, y), face in zip(((25, 0), (0, 48), (50, 48)), faces, strict=False)
        )

    def emblem(self) -> str:
        return "die1"

    def dice(self) -> list[Die]:
        """The last pop. Before the first, three dice lie there all the same."""
        assert isinstance(self.game, Popper)
        events = [event for events in self.match.events[-4:] for event in events]
        pops = [number for number, event in enumerate(events) if event.kind == "pop"]
        if not pops:
            return [Die(f"die{FACES.index(face)}") for face in POPS[1]]
        popped = events[pops[-1]].dice
        lost = "".join(event.dice for event in events[pops[-1] :] if event.kind == "lost")
        dice = []
        for number, face in enumerate(popped):
            place = popped[:number].count(face)
            dice.append(Die(f"die{FACES.index(face)}", place >= self.game.dice.count(face), place < lost.count(face)))
        return dice

    def effects(self, step: Step) -> list[effects.Effect]:
        view = self.match.view
        assert isinstance(view, PopperView)
        lost = [
            effects.banner(view.call(event, step), _lost(event.dice, self.paints()))
            for event in step.events
            if event.kind == "lost"
        ]
        return super().effects(step) + (lost if self.game.winners is None else [])

    def topics(self) -> list[str]:
        return super().topics() if self.game.actor else ["the pop"]
