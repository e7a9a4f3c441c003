"""A game is a package: the conformance test, the example, and games that stretch the interface."""

import ast
import json
import random
import re
import runpy
import subprocess
import sys

import pytest

import odd_games
import pawpack
from boards import FULL, BenchBoard, MicroBoard
from pawboard import Match, parse_records, replay
from pawboard.art import Art, art_of, shaped
from pawboard.conformance import Nonconformity, PoorPlay, check_game
from pawboard.records.library import Library
from pawboard.records.notation import Notation
from pawdevice.ui.inks import DOME
from pawdevice.views import View
from pawrules import Game, catalogue, layouts, new_game
from pawrules.games import BUILT_IN, KINDS, REPLACEABLE
from pawrules.players import decide
from pawrules.players.search import Search
from tools import ROOT, json_lines, pawboard

SOURCE = [path for layer in ("shared_rules", "firmware", "host") for path in (ROOT / layer).rglob("*")]


@pytest.mark.parametrize("name", BUILT_IN + KINDS)
def test_the_games_that_come_with_it_conform(name):
    check_game(name, plays=1, strict=True)


def test_outside_a_games_own_files_nothing_names_it_or_its_tags():
    manifests = [catalogue.manifest(name) for name in BUILT_IN]
    tags = "|".join(tag for manifest in manifests for tag in manifest.rule_tags() if tag != layouts.TAG)
    naming = re.compile(
        rf"(?i:catnap|checkers|zoomies|reversi|chess|games\.popper|noughts)|[\"'\[]({tags})[\"'=]|Game\W+popper|\bFEN\b"
    )
    own = {*BUILT_IN, *KINDS, "bowls", "games"}
    general = [
        path
        for path in SOURCE
        if path.suffix in (".py", ".js", ".html", ".css")
        and not own & {*path.relative_to(ROOT).parts, path.stem.removesuffix("_reasons")}
    ]
    assert len(general) > 80
    texts = {path: path.read_text("utf-8").replace("examples/noughts", "") for path in general}
    assert [(path.name, found[0]) for path, text in texts.items() if (found := naming.search(text))] == []


def trees(paths):
    return [(path, ast.parse(path.read_text("utf-8"))) for path in paths if path.suffix == ".py"]


def test_no_private_name_is_imported_and_no_conditional_expression_is_chained():
    faults = []
    for path, tree in trees([*SOURCE, *(ROOT / "examples").rglob("*")]):
        for node in ast.walk(tree):
            private = isinstance(node, ast.ImportFrom) and any(re.match("_[^_]", name.name) for name in node.names)
            chained = isinstance(node, ast.IfExp) and isinstance(node.orelse, ast.IfExp)
            faults += [f"{path.name}:{node.lineno}"] if private or chained else []
    assert faults == []


class TestTheExampleWithDice:
    pytestmark = pytest.mark.usefixtures("with_bridge")

    def test_its_own_tests_pass(self):
        own = runpy.run_path(ROOT / "examples/bridge/test_bridge.py")
        assert len([test() for name, test in own.items() if name.startswith("test_")]) == 2

    def test_the_tutorial_shows_its_files_as_they_are(self):
        tutorial = (ROOT / "docs/add-a-board.md").read_text("utf-8")
        for name in ("__init__.py", "rules.py", "view.py", "art.py"):
            assert (ROOT / "examples/bridge/bridge" / name).read_text() in tutorial, name

    def test_it_plays_at_the_board_from_the_menu_on_lights_of_its_own(self, tmp_path):
        board = BenchBoard(tmp_path)
        board.pick("More games", "The bridge", "Yellow", "Computer, easy", "Start")
        assert board.finish(random.Random(1)).winners and board.mirror.is_shaped

    def test_it_plays_on_micropython(self, micropython, tmp_path):
        board = MicroBoard(tmp_path, FULL + "pace = quick")
        board.load({"Game": "bridge"})
        assert board.finish(random.Random(1)).winners and board.order("health")[2] == "%"
        board.close()

    def test_the_page_has_both_dice_and_walks_a_piece_along_its_own_track(self):
        match = Match({"Game": "bridge"}, ["d1+1", "from0", "d2+3"])
        assert [die.sprite for die in art_of(match).dice()] == ["face2", "face3"]
        assert {"face2", "face3"} <= set(art_of(match).every_sprite("standard"))
        assert shaped.way(match.view.board, 4, 7) == [4, 5, 6, 7]

    def test_it_is_printed(self, tmp_path):
        assert "bridge-board.pdf" in pawboard("print", "--game", "bridge", "--out", tmp_path).stdout


class TestTheExample:
    pytestmark = pytest.mark.usefixtures("with_noughts")

    def test_it_is_short_and_its_own_tests_pass(self):
        assert sum(len(path.read_text().splitlines()) for path in (ROOT / "examples/noughts").rglob("*.py")) < 200
        words = ["pytest", "-q", "-p", "no:cacheprovider", ROOT / "examples/noughts"]
        assert b"2 passed" in subprocess.check_output([sys.executable, "-m", *words])

    def test_the_tutorial_shows_its_files_as_they_are(self):
        tutorial = (ROOT / "docs/add-a-game.md").read_text("utf-8")
        for name in ("pyproject.toml", "noughts/__init__.py", "noughts/rules.py", "noughts/view.py"):
            assert (ROOT / "examples/noughts" / name).read_text() in tutorial, name

    def test_it_works_in_the_commands(self, tmp_path):
        record = '[Game "noughts"] a1 B2 a2 *'
        assert json_lines(pawboard("referee", "-", "--json", input=record).stdout)[0]["actor"] == 2
        assert json_lines(pawboard("hint", "-", "--json", input=record).stdout) == [{"actions": ["a3"]}]
        assert pawboard("perft", "--game", "noughts", "--depth", 6).stdout.split() == ["54720"]
        played = pawboard("selfplay", "--game", "noughts", "--levels", "hard,random", "--games", 20, "--json")
        assert json.loads(played.stdout)["players"][1]["wins"] == 0
        pawboard("games", "import", "-", input=record)
        assert "Noughts and crosses" in pawboard("games").stdout
        assert "noughts-board.pdf" in pawboard("print", "--game", "noughts", "--out", tmp_path).stdout
        pawboard("flash", "--to-dir", tmp_path / "pico")
        pack = pawpack.Pack(tmp_path / "pico" / pawpack.FILE)
        for module in ("__init__", "rules", "view"):
            assert pack.content(pawpack.key_of(f"/noughts/{module}.mpy")).startswith(b"M\x06")

    @pytest.mark.parametrize("seat", [1, 2])
    def test_the_general_player_never_loses_at_hard(self, seat):
        waiting, seen = [new_game({"Game": "noughts"})], set()
        while waiting:
            game = waiting.pop()
            assert game.winners != [3 - seat], game.snapshot()
            for action in decide(game, "hard") if game.actor == seat else game.legal():
                after = game.copy()
                after.apply(action)
                waiting += [] if after.snapshot() in seen else [after]
                seen.add(after.snapshot())
        assert len(seen) > 100

    @pytest.mark.parametrize("settings", [FULL, ""])
    def test_it_plays_at_the_board_from_the_menu(self, tmp_path, settings):
        board = BenchBoard(tmp_path, settings)
        board.pick("More games", "Noughts", "Nought", "Computer, easy", "Start")
        match = board.finish(random.Random(1))
        assert (match.game.name, match.tags["Computer2"]) == ("noughts", "easy") and match.winners is not None

    def test_sensors_see_a_piece_that_is_placed(self, tmp_path):
        board = BenchBoard(tmp_path, FULL + "matrix = reed")
        board.load({"Game": "noughts"})
        for cell in (27, 18):
            board.parts.closed.add(cell)
            board.run(800)
        assert board.match.actions == ["b2", "a3"]

    @pytest.mark.parametrize(
        ("part", "name", "broken", "said"),
        [
            ("rules:Noughts", "snapshot", lambda game: "two words", "one word"),
            ("rules:Noughts", "restore", lambda game, snapshot: None, "restore"),
            ("rules:Noughts", "copy", lambda game: game, "share nothing"),
            ("rules:Noughts", "scores", lambda game: [0], "each seat"),
            ("rules:Noughts", "name", "oxo", 'name = "noughts"'),
            ("view:NoughtsView", "moves", lambda view: [((18,), "a1")], "each legal action"),
            ("view:NoughtsView", "pieces", lambda view: [(0, 1)], "not among squares"),
            ("art:NoughtsArt", "sprites", lambda art, paints: {}, "lacks seat1, seat2"),
        ],
        ids=range(8),
    )
    def test_the_conformance_test_names_a_fault(self, monkeypatch, part, name, broken, said):
        monkeypatch.setattr(catalogue.load(f"noughts.{part}"), name, broken)
        with pytest.raises(Nonconformity, match=said):
            check_game("noughts")

    def test_a_game_that_is_poor_to_play_is_told_how_to_mend_that(self, monkeypatch):
        manifest, view = catalogue.manifest("noughts"), catalogue.load("noughts.view:NoughtsView")
        monkeypatch.setattr(manifest, "seats", ("Black", "White"))
        monkeypatch.setattr(manifest, "picture", catalogue.manifest("chess").picture)
        monkeypatch.setattr(catalogue.load(manifest.art), "HELP", ())
        monkeypatch.setattr(view, "paint", lambda view, beat: bytearray(67))
        with pytest.warns(PoorPlay) as warned:
            check_game("noughts", plays=1)
        said = " ".join(str(warning.message) for warning in warned)
        assert all(cure in said for cure in ("colours=", "icon is that of Chess", "HELP", "whose turn"))
        with pytest.raises(Nonconformity, match="colours="):
            check_game("noughts", plays=1, strict=True)

    def test_a_package_keeps_an_id_that_pawboard_has_taken_since(self, monkeypatch):
        monkeypatch.setitem(catalogue.INSTALLED, "reversi", "noughts:MANIFEST")
        monkeypatch.setattr(catalogue.load("noughts:MANIFEST"), "id", "reversi")
        assert catalogue.manifest("reversi").title == "Noughts and crosses"


def test_discs_that_change_sides_need_saying_so(monkeypatch):
    monkeypatch.setattr(catalogue.manifest("reversi"), "two_sided", False)
    with pytest.raises(Nonconformity, match="two_sided=True"):
        check_game("reversi", plays=1, strict=True)


def interface_used_by(name):
    """What a game's files import from the rest of Pawboard, and what their classes use or override of its classes."""
    bases = {attribute for base in (Game, View, Art, Notation, Search) for attribute in dir(base)} - {*dir(object)}
    for _, tree in trees(path for path in SOURCE if name in {*path.relative_to(ROOT).parts, path.stem}):
        modules = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("paw") and name not in node.module:
                modules |= {alias.name for alias in node.names}
                yield from (node.module, *(alias.name for alias in node.names))
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and (node.attr in bases or ast.unparse(node.value) in modules):
                yield node.attr
            elif isinstance(node, ast.FunctionDef) and node.name in bases:
                yield node.name
            elif isinstance(node, ast.Name) and node.id in bases and node.id.isupper():
                yield node.id


@pytest.mark.parametrize("name", [name for name in REPLACEABLE if name in BUILT_IN])
def test_the_later_games_use_only_the_documented_interface(name):
    docs = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("add-a-game", "game-interface"))
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", docs, re.DOTALL))
    used = set(interface_used_by(name))
    assert len(used) > 40 and [word for word in sorted(used) if not re.search(rf"\b{word}\b", code)] == []


class TestAMissingPackage:
    MOVES = ["a1", "b2", "a2"]

    @pytest.fixture
    def board(self, with_noughts, tmp_path, monkeypatch):
        board = BenchBoard(tmp_path, library=Library())
        board.load({"Game": "noughts"}, self.MOVES)
        monkeypatch.setattr(catalogue, "GAMES", BUILT_IN)
        monkeypatch.delenv("PYTHONPATH")
        board.mirror.keeper = None
        board.power_cycle()
        return board

    def test_the_board_names_it_and_goes_on_with_it_once_it_is_back(self, board, monkeypatch, tmp_path):
        assert board.mirror.note == 'The saved game is "noughts", which is not installed. It is kept.'
        assert not (tmp_path / "damaged").exists()
        monkeypatch.setattr(catalogue, "GAMES", (*BUILT_IN, "noughts"))
        board.power_cycle()
        assert board.match.actions == self.MOVES

    def test_it_stays_among_the_past_games(self, board, monkeypatch, tmp_path):
        board.pick("Checkers", "Start")
        monkeypatch.setattr(catalogue, "GAMES", (*BUILT_IN, "noughts"))
        library = Library(tmp_path / "another")
        BenchBoard(tmp_path, library=library).until(library.ids)
        assert [match.actions for _, match in library.games()] == [self.MOVES]

    def test_the_library_names_it_and_exports_it(self, board):
        if "noughts" in pawboard("perft", "--help").stdout:
            pytest.skip("the example is installed in this environment")
        assert '"noughts"' in (listed := pawboard("games").stderr) and "not installed" in listed
        assert "a1 b2 a2 *" in pawboard("games", "export").stdout


def test_a_package_that_cannot_be_loaded_is_named_and_stops_no_other(monkeypatch):
    monkeypatch.setitem(catalogue.INSTALLED, "mice", "no_such_module:MANIFEST")
    monkeypatch.setattr(catalogue, "GAMES", (*BUILT_IN, "mice"))
    assert [manifest.id for manifest in catalogue.manifests()] == list(BUILT_IN)
    with pytest.raises(catalogue.UnknownGame, match="set aside .ModuleNotFoundError: No module named 'no_such_module'"):
        Match({"Game": "mice"})


@pytest.mark.usefixtures("with_lottery")
class TestGamesThatAreNotOurs:
    def test_one_with_no_squares_art_or_player_conforms(self, monkeypatch):
        monkeypatch.setattr(odd_games.TICKETS, "high", 400)
        check_game("lottery", plays=1)

    def test_an_option_that_the_manifest_lacks_is_named(self, monkeypatch):
        monkeypatch.setattr(odd_games.MANIFEST, "options", ())
        with pytest.raises(Nonconformity, match="the tag Tickets"):
            check_game("lottery")

    def test_more_than_256_outcomes_are_all_rolled(self, tmp_path):
        board, rolled = BenchBoard(tmp_path), []
        for _ in range(8):
            board.load({"Game": "lottery", "Tickets": "1000"})
            rolled += [int(action[1:]) for action in board.finish(random.Random(1)).actions[::2]]
        assert len(set(rolled)) > 40 and max(rolled) > 900

    @pytest.mark.parametrize("cards", [17, 40])
    def test_every_card_of_a_large_deck_can_be_entered(self, tmp_path, cards):
        board = BenchBoard(tmp_path, FULL + "real_dice = on")
        board.load({"Game": "lottery", "Tickets": str(cards)})
        board.make(f"d{cards}")
        assert board.match.actions == [f"d{cards}"] and not any(board.mirror.cells[DOME:])

    def test_undo_owes_d10_and_not_d1(self, tmp_path):
        board = BenchBoard(tmp_path)
        board.load({"Game": "lottery", "Tickets": "12"}, "d5 keep d10")
        board.push("back")
        board.power_cycle()
        board.make("give")
        board.push("popper")
        assert board.match.actions == ["d5", "give", "d10"]

    def test_the_general_player_keeps_what_is_worth_keeping(self):
        (record,) = parse_records('[Game "lottery"] [tickets "20"] D19')
        assert decide(replay(record).game, "hard") == ["keep"]
