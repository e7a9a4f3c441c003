"""Whether a board's lights can show a game."""

from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.views.view import View

    Needs = tuple[bytes, bool]  # the grid's cells that a game is played on, and whether it needs real pieces


def needs_of(view: "View") -> "Needs":
    return b"" if view.board else bytes(sorted(view.squares())), view.manifest.needs_real_pieces


def why_unfit(needs: "Needs", unlit: bytes, pieces: str) -> str:
    """Returns "" if the board can show the game. `unlit` are its cells with no light, and `pieces` is that setting."""
    squares, needs_real_pieces = needs
    if set(squares) & set(unlit):
        return msg("this board has no lights for some of that game's squares")
    if needs_real_pieces and pieces == "lights":
        return msg("that game needs real pieces, because lights cannot tell its pieces apart")
    return ""
