"""The PDFs of `pawboard print`."""

from pawboard.art import Art, art_of, frame
from pawboard.art.svg import SQUARE, at, rect, text
from pawboard.kit import PAPERS, cut_outs, guides, play_kits, quick_sheets, shaped_sheets, slab_sheets, templates
from pawboard.kit.builds import MATRIX, PANEL, POPPER, STRIP, Build
from pawboard.kit.route import USUAL_PIECE
from pawboard.kit.sheets import Sheets, room
from pawboard.records.match import Match
from pawdevice.store import light_order
from pawdevice.views.lighting import needs_of, why_unfit
from pawrules import Manifest, grid
from pawrules.words import listed, msg

UNLIT_SQUARE = 33  # the largest at which a board takes two sheets of A4 or Letter
_SIDES = {
    "top": msg("For the top edge, with the words upright"),
    "bottom": msg("For the bottom edge, with the words upright"),
    "left": msg("For the left edge, with the words upright"),
    "right": msg("For the right edge, with the words upright"),
}


def printouts(matches: list[Match], paper: str, build: Build) -> dict[str, bytes]:
    sheets: dict[str, Sheets] = {}

    def new(name: str, title: str) -> Sheets:
        sheets[f"{name}.pdf"] = Sheets(title, PAPERS[paper])
        return sheets[f"{name}.pdf"]

    palette = build.settings["palette"]
    if build.name == POPPER:
        quick_sheets.popper_card(new("popper-card", msg("how to read the dice, and the dome's hole")), build)
    shaped = _of_any_shape(matches, paper, palette) if build.route else {}
    matches = [match for match in matches if not match.view.board and not why_not_on(build, match)]
    for match in matches:
        art = art_of(match)
        name = art.FLOOR or match.game.name
        title = _games_on(name, matches)
        if build.name == MATRIX:
            overlay = new(f"{match.game.name}-board", msg("the board for {game}", game=match.title))
            quick_sheets.overlay(overlay, build, art)
        else:
            _board(new(f"{name}-board", msg("the board for {game}", game=title)), build, art, title)
            cut_outs.pieces(
                new(f"{name}-pieces", cut_outs.PIECES),
                art,
                palette,
                build.route.piece if build.route else USUAL_PIECE * build.square,
            )
        if build.has_frame and build.name != MATRIX:
            strips = new(f"{match.game.name}-frame", msg("the legend: cut out each strip, for the frame"))
            _frame(strips, match.manifest, palette, build.square)
        guides.game_guide(new(f"{match.game.name}-guide", msg("how to play")), art, build)
    if build.name != POPPER:
        guides.lights_guide(new("lights-guide", msg("lights and controls")), build)
    if build.route:
        quick_sheets.holes(
            new("string-template", msg("glue to the back of the card, and pierce the holes")), build.route
        )
    if build.name == STRIP:
        templates.strips(new("strip-template", msg("where the strips go, seen from above")), build)
    if build.name == PANEL:
        slab_sheets.baffle(new("card-baffle", msg("the baffle: glue to card, cut out, and slot A into B")), build)
        slab_sheets.cutting(
            new("case-cutting", msg("what to cut from foam board, in millimetres; not to scale")), build
        )
        slab_sheets.lid(new("case-lid", msg("the lid's cover")), build)
    return {name: made.pdf() for name, made in sheets.items()} | shaped


def _of_any_shape(matches: list[Match], paper: str, palette: str) -> dict[str, bytes]:
    """A game with a board of its own is printed at its usual size. Alone, it can have a size and a string too."""
    printing = shaped_sheets.Printing(paper, palette)
    made = [shaped_sheets.files(match, match.game.name, "", printing, None) for match in matches if match.view.board]
    return {name: data for files in made for name, data in files.items()}


def why_not_on(build: Build, match: Match) -> str:
    """Why a build's lights cannot show a game, or "" if they can."""
    return why_unfit(needs_of(match.view), light_order.unlit(build.settings), build.settings["pieces"])


def _board(sheets: Sheets, build: Build, art: Art, title: str) -> None:
    if build.has_keys:
        return slab_sheets.board(sheets, build, art, title)
    floor = at(0, 0, art.ground(True), art.lines(True), scale=build.square / SQUARE)
    windows = quick_sheets.windows(build.route, list(art.match.view.squares())) if build.route else ""
    cut_line = rect(0.1, 0.1, build.board - 0.2, build.board - 0.2, "none", "#999999", 0.2)
    return sheets.add(build.board, build.board, floor, windows, cut_line)


def without_a_build(
    matches: list[Match], paper: str, palette: str, tablet: float | None, pitch: float | None = None
) -> dict[str, bytes]:
    """Each game's kit, or else its board, pieces and rules. Those for a `tablet` have squares of that size."""
    pitch = tablet or pitch or UNLIT_SQUARE
    sheets: dict[str, Sheets] = {}
    kits: dict[str, bytes] = {}
    for match in [match for match in matches if not match.view.board]:
        match.use_palette(palette)
        art = art_of(match)
        name, art.is_unlit_print = art.FLOOR or match.game.name, not tablet
        if kit := not tablet and art.play_kit(palette):
            kits[f"{match.game.name}-kit.pdf"] = play_kits.pdf(art, kit, PAPERS[paper], palette, pitch)
            continue
        board = Sheets(msg("the board for {game}", game=_games_on(name, matches)), PAPERS[paper])
        side = grid.SIDE * pitch
        floor = at(0, 0, art.ground(True), art.lines(True), scale=pitch / SQUARE)
        board.add(side, side, floor, rect(0.1, 0.1, side - 0.2, side - 0.2, "none", "#999999", 0.2))
        pieces, guide = Sheets(cut_outs.PIECES, PAPERS[paper]), Sheets(msg("how to play"), PAPERS[paper])
        cut_outs.pieces(pieces, art, palette, USUAL_PIECE * pitch)
        guides.rules_guide(guide, art, palette)
        sheets |= {f"{name}-board.pdf": board, f"{name}-pieces.pdf": pieces, f"{match.game.name}-guide.pdf": guide}
    return kits | {name: made.pdf() for name, made in sheets.items()} | _of_any_shape(matches, paper, palette)


def _games_on(floor: str, matches: list[Match]) -> str:
    return listed([match.title for match in matches if floor == (art_of(match).FLOOR or match.game.name)])


def _frame(sheets: Sheets, manifest: Manifest, palette: str, pitch: float) -> None:
    """As many of its four strips to a sheet as fit."""
    scale, sides = pitch / SQUARE, list(frame.strips(manifest, palette).items())
    step = frame.DEPTH * scale + 8
    each = max(1, int(min(room(sheets.paper)) // step))
    for first in range(0, len(sides), each):
        some = sides[first : first + each]
        parts = []
        for number, (side, strip) in enumerate(some):
            parts.append(text(0, step * number + 4, _SIDES[side], 3.2, anchor="start"))
            parts.append(at(0.3, step * number + 6, strip, scale=scale))
        sheets.add(grid.SIDE * pitch + 0.6, step * len(some), *parts)
