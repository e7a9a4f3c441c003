"""start.py on computers that are not like this one."""

import ast
import importlib.util
import sys

import pytest

import start
from pawboard import PawboardError
from pawboard.commands import terminal
from pawboard.install import image
from tools import ROOT, pawboard


def test_python_3_8_can_read_it():
    tree = ast.parse((ROOT / "start.py").read_text(), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


@pytest.fixture
def old_python(monkeypatch, tmp_path, posix):
    monkeypatch.setattr(start, "NEEDED", (3, sys.version_info.minor + 1))
    monkeypatch.setenv("PATH", str(tmp_path))

    def provide(name):
        (tmp_path / name).write_text("#!/bin/sh\necho /newer/python\n")
        (tmp_path / name).chmod(0o755)

    return provide


@pytest.mark.parametrize("program", [f"python3.{sys.version_info.minor + 2}", "uv"])
def test_an_old_python_finds_or_fetches_a_newer_one(old_python, program):
    old_python(program)
    assert start.new_enough_python() == "/newer/python"


def test_or_else_it_says_in_one_line_what_to_do(old_python):
    with pytest.raises(SystemExit, match="^Pawboard needs Python 3.11 or later: install it[^\n]*$"):
        start.new_enough_python()


@pytest.mark.parametrize(("module", "words"), [("mpy_cross", "flash --to-dir"), ("manifold3d", "kit --out")])
def test_a_command_names_the_package_that_this_computer_lacks(tmp_path, monkeypatch, module, words):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules['{module}'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert module.replace("_", "-") in pawboard(*words.split(), tmp_path / "out", status=1).stderr
    assert "actor" in pawboard("referee", "-", "--json", input="11-15 *").stdout


def test_an_old_compiler_is_refused_for_risc_v_only(monkeypatch):
    monkeypatch.setattr(image.metadata, "version", lambda _: "1.27.0.post2")
    assert importlib.util.find_spec("mpy_cross") and image.build("armv6m")
    with pytest.raises(PawboardError, match="mpy-cross>=1.28"):
        image.build("rv32imc")


class WindowsConsole:
    """As kernel32 behaves: one from before Windows 10 refuses the mode for escape codes."""

    def __init__(self, knows_escapes):
        self.knows_escapes, self.mode = knows_escapes, 3

    def GetStdHandle(self, which):
        return 7

    def GetConsoleMode(self, handle, mode):
        mode._obj.value = self.mode
        return 1

    def SetConsoleMode(self, handle, mode):
        self.mode = mode if self.knows_escapes else self.mode
        return int(self.knows_escapes)


@pytest.mark.parametrize("knows_escapes", [True, False])
def test_on_windows_escape_codes_are_turned_on_or_not_used(knows_escapes):
    console = WindowsConsole(knows_escapes)
    assert terminal.turn_on_escape_codes(console) == knows_escapes and console.mode == (7 if knows_escapes else 3)
