"""The project as a whole: its import rule, its manual, and installing it."""

import doctest
import graphlib
import inspect
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import click
import grimp
import pytest

import pawboard
import pawrules
from bench import Bench
from pawboard import Match, parse_records, replay
from pawboard.cli import cli
from pawboard.install import image
from pawdevice.loop import Loop
from pawdevice.store.files import Files
from pawdevice.store.settings_text import SPEC
from pawdevice.table import arranging
from pawdevice.views import View
from pawrules import catalogue
from pawrules.games import BUILT_IN, KINDS
from tools import ROOT, missing, slow, started

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "hardware/README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def block(name, kind):
    return re.search(f"```{kind}\n(.*?)```", page(name), re.DOTALL)[1]


def test_imports_run_one_way():
    done = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0 and "6 kept" in done.stdout, done.stdout


@pytest.mark.parametrize("name", BUILT_IN + KINDS)
def test_a_view_that_lets_its_defaults_go_calls_only_those_that_it_keeps(name):
    view = catalogue.load(catalogue.manifest(name).view)
    last = view.__mro__[view.__mro__.index(View) - 1]
    for own in view.__mro__[: view.__mro__.index(View)]:
        called = set(re.findall(r"super\(\)\.(\w+)", inspect.getsource(own)))
        reach_the_defaults = called if own is last else called - set(vars(last))
        assert view.extends is None or reach_the_defaults <= set(view.extends)


def test_no_files_of_the_firmware_import_each_other_in_a_circle():
    """Imports that are only for types count too."""
    graph = grimp.build_graph("pawdevice", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "pawdevice.table.intents" in imports["pawdevice.inputs.control"]
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 80


def test_no_group_of_a_pattern_has_a_possessive_quantifier():
    """Before Python 3.11.5 those match wrongly, and Debian 12 and its Raspberry Pi OS have 3.11.2. Use `(?>...)`."""
    on_a_group = re.compile(r"(?<!\\)\)([*+?]|\{+\d*,[^)]*?\})\+")
    assert on_a_group.search("(?:ab?c)*+") and on_a_group.search("(?:a|bc){{1,{most}}}+")
    sources = ROOT.glob("host/pawboard/**/*.py")
    assert [path.name for path in sources if on_a_group.search(path.read_text(encoding="utf-8"))] == []


def test_the_example_control_plays_a_move(tmp_path):
    names, pedal = {}, set()
    exec(block("architecture", "python"), names)
    parts = Bench(Files(str(tmp_path)))
    parts.loop = Loop(parts, others=[names["Pedal"](lambda: bool(pedal))])
    arranging.start(parts.loop.table.referee, {"Game": "reversi"})
    for held in (parts.down, pedal, parts.down):
        held.add("popper")
        parts.run(60)
        held.clear()
        parts.run(500)
    moves = Match({"Game": "reversi"}).view.moves()
    assert parts.loop.table.referee.journal.entries == [f"1:{moves[1][1]}"]


def test_the_python_examples_run_and_cover_the_public_names():
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 10 and not results.failed
    assert [name for name in pawboard.__all__ + pawrules.__all__ if name not in page("python")] == []


def test_the_example_records_and_house_are_sound():
    assert [len(replay(record).actions) for record in parse_records(block("records", "pdn"))] == [6, 7]
    assert block("houses", "text") == (ROOT / "docs/cottage.txt").read_text()


def test_the_example_conversation_is_what_a_board_says(tmp_path):
    parts, said = Bench(Files(str(tmp_path))), []
    parts.power_on()
    lines = block("protocol", "link").splitlines()
    for line in (line for line in lines if line[0] == ">"):
        parts.inbox, parts.outbox = line[2:].encode() + b"\n", b""
        parts.run(100)
        said += [line] + [
            f"< {answer}" for answer in parts.outbox.decode().splitlines() if answer[:3] in ("ok ", "no ", "at ")
        ]
    assert said == lines


def test_every_setting_command_and_flag_is_in_the_manual():
    assert re.findall(r"^\| `(\w+)` \| `(.*?)` \|", page("settings"), re.MULTILINE) == [spec[:2] for spec in SPEC]
    commands = list(cli.commands.values())
    for command in commands:
        commands += command.commands.values() if isinstance(command, click.Group) else ()
        flags = [flag for option in command.params if isinstance(option, click.Option) for flag in option.opts]
        assert command.help and [word for word in (command.name, *flags) if word not in page("commands")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    assert path.name == "README.md" or f"({path.relative_to(ROOT).as_posix()})" in PAGES[0].read_text(encoding="utf-8")
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)#"]*)#?([^)"]*)', text):
        if target.startswith("https://"):
            continue
        assert (path.parent / target).exists(), target
        if anchor:
            headings = re.findall(
                r"^#+ (.*)", (path.parent / target if target else path).read_text("utf-8"), re.MULTILINE
            )
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("source", ["wheel", slow("git")])
def test_installed_elsewhere_it_plays_and_has_the_firmware(tmp_path, source):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist", "tests"))
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, copy], check=True, capture_output=True)
        (wanted,) = tmp_path.glob("*.whl")
    else:
        if not shutil.which("git"):
            missing("git is not installed")
        for words in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm copy"):
            subprocess.run(["git", *words.split()], cwd=copy, check=True)
        wanted = f"git+{copy.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "-q", "--no-compile", wanted],
        check=True,
    )
    shutil.rmtree(copy)
    command, bare = tmp_path / "venv/bin/pawboard", {"cwd": tmp_path, "env": {"PAWBOARD_HOME": str(tmp_path)}}
    with started(command, "play", "--no-browser", "--http-port", 0, **bare) as play:
        assert b"connect(" in urllib.request.urlopen(play.address + "main.js").read()
    subprocess.run([command, "flash", "--to-dir", "pico"], check=True, **bare)
    written = (path.relative_to(tmp_path / "pico").as_posix() for path in (tmp_path / "pico").rglob("*.*"))
    assert sorted(written) == sorted(image.build())
    printing = subprocess.run([command, "print", "--out", "x"], capture_output=True, text=True, **bare)
    assert printing.returncode == 1 and "print extra" in printing.stderr
