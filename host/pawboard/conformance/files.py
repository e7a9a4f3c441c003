"""What must hold of a game's manifest, its source files and its records."""

import ast
import re
from typing import Any

from pawboard.art.paints import COLOURS
from pawboard.conformance.playing import Nonconformity, check_snapshot, expect
from pawboard.install import image
from pawboard.records.match import Match
from pawboard.records.reader import parse_records
from pawboard.records.record import is_general
from pawboard.records.replay import replay
from pawboard.records.writer import write_record
from pawdevice.ui.inks import SEATS
from pawdevice.ui.wording import seat_inks
from pawdevice.views import View
from pawrules import Game, Manifest, catalogue

# What a game may import from the standard library: MicroPython has these, and they do no I/O.
ON_THE_PICO = {"array", "binascii", "collections", "heapq", "json", "math", "re", "struct", "sys"}
_PICTURE = re.compile(r"[#o.]{8}( [#o.]{8}){0,5}")
_RULES_GIVE = ("legal", "take", "snapshot", "restore")
_VIEWS_GIVE = ("squares", "pieces")


class _WatchedTags(dict[str, str]):
    """Notes which tags are asked for."""

    def __init__(self, tags: dict[str, str]) -> None:
        super().__init__(tags)
        self.asked: set[str] = set()

    def __contains__(self, tag: object) -> bool:
        self.asked.add(str(tag))
        return super().__contains__(tag)

    def get(self, tag: str, default: Any = None) -> Any:
        return self[tag] if tag in self else default  # noqa: SIM401 - this is `get`


def _has_a_board(manifest: Manifest) -> bool:
    return bool(manifest.needs_a_board() or catalogue.load(manifest.view).board)


def check_manifest(manifest: Manifest) -> None:
    expect(re.fullmatch("[a-z][a-z0-9]{0,19}", manifest.id), "an id is up to 20 lower-case letters and digits")
    expect(manifest.title, "the manifest needs a title")
    expect(0 < len(manifest.seats) <= SEATS and not isinstance(manifest.seats, str), f"name 1 to {SEATS} seats")
    if manifest.colours:
        expect(set(manifest.colours) <= set(COLOURS), f"a seat's colour is one of {', '.join(COLOURS)}")
        expect(len(manifest.colours) == len(manifest.seats), "colours must have one for each seat")
        inks = seat_inks(manifest)[1 : 1 + len(manifest.seats)]
        expect(len(set(inks)) == len(inks), "two seats would have one light: black is lit as yellow, and white as blue")
    for picture in [manifest.picture, *filter(None, (option.picture for option in manifest.options))]:
        expect(_PICTURE.fullmatch(picture), f"{picture!r} is no picture: up to six rows of eight #, o or dots")
    for tag in manifest.rule_tags():
        expect(re.fullmatch("[A-Z][A-Za-z]*[1-6]?", tag), f"the tag {tag!r} must be letters, the first a capital")
        expect(not is_general(tag), f"the tag {tag} already has a meaning in every record")
    for action, words in manifest.actions.items():
        expect(isinstance(words, str) and words, f"the manifest's words for the action {action!r} must be text")
    expect(set(manifest.real_dice) <= manifest.actions.keys(), "real_dice must be among the manifest's actions")
    expect(issubclass(catalogue.load(manifest.rules), Game), "the rules must be a subclass of pawrules.Game")
    expect(issubclass(catalogue.load(manifest.view), View), "the view must be a subclass of pawdevice.views.View")
    of_a_view = [name for name in _VIEWS_GIVE if name != "squares" or not _has_a_board(manifest)]
    for owner, base, names in ((manifest.rules, Game, _RULES_GIVE), (manifest.view, View, of_a_view)):
        for name in names:
            expect(getattr(catalogue.load(owner), name) is not getattr(base, name), f"{owner} must define {name}()")
    tags = _WatchedTags(manifest.first_tags())
    game = catalogue.load(manifest.rules)(tags)
    for tag in tags.asked - {*manifest.rule_tags(), "Game"}:
        expect(is_general(tag), f"the rules read the tag {tag}, which is not among the manifest's options")
    expect(game.name == manifest.id, f'the rules must have name = "{manifest.id}"')
    check_snapshot(game)


def check_code_for_the_board(manifest: Manifest) -> None:
    """It may import only what a Pico has. Its compiler is tried by `pawboard flash --to-dir`."""
    folders = [package.replace(".", "/") for package in manifest.packages]
    sources = image.sources()
    modules = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in sources}
    for name, source in sources.items():
        if any(name == f"{folder}.py" or name.startswith(f"{folder}/") for folder in folders):
            for module in _imports(ast.parse(source)):
                expect(module in modules | ON_THE_PICO, f"{name} imports {module}, which a game on the Pico cannot")


def _imports(node: ast.AST) -> list[str]:
    """The modules that code imports, apart from relative ones and those that only a type checker sees."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [node.module] if node.module and not node.level else []
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return []
    return [module for child in ast.iter_child_nodes(node) for module in _imports(child)]


def check_record(match: Match) -> None:
    text = write_record(match)
    records = list(parse_records(text))
    again = replay(records[0])
    if len(records) > 1 or again.actions != match.actions:
        raise Nonconformity(f"its record does not read back: does an action look like a result or a number?\n{text}")
