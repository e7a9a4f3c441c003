import contextlib
import functools
import gc
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from unittest import mock

import filelock
import pytest
from hypothesis import settings
from playwright.sync_api import Error, sync_playwright

from benchmarks import games
from pages import UNPAINTED
from pawboard.cli import OBJECTS_BETWEEN_COLLECTIONS
from pawrules import catalogue
from start import installed_browser
from tools import MICRO_ENV, RELEASES, ROOT, SHARED, address_of_play, make_raw, missing, pawboard

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that has been imported is there for good, so the garbage collector need not look at it again and again."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(scope="session", autouse=True)
def computers_play_each_game_once(tmp_path_factory, worker_id):
    """A whole game between computers takes seconds, so the workers of one run share them."""
    own = tmp_path_factory.getbasetemp()
    folder, play = own if worker_id == "master" else own.parent, games.actions_of

    def actions_of(*game):
        path = folder / hashlib.sha256(repr(game).encode()).hexdigest()
        with filelock.FileLock(f"{path}.lock"):
            if not path.exists():
                path.write_text(json.dumps(play(*game)))
            return json.loads(path.read_text())

    with mock.patch.object(games, "actions_of", actions_of):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games, or sees the packages on the user's own path."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PAWBOARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_package_is_set_aside():
    catalogue.SET_ASIDE.clear()


@pytest.fixture(scope="session")
def posix():
    if os.name != "posix":
        pytest.skip("this needs a pty or a named pipe, which Windows lacks")


@pytest.fixture(scope="session")
def micropython(posix):
    if not shutil.which("micropython"):
        missing("MicroPython's unix port is not on PATH; `python3 start.py test` installs it")


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "vectors").is_dir():
        pytest.skip("the public test files are not in ../shared")
    return SHARED


def image_named_by(variable, board):
    if not os.path.isfile(os.environ.get(variable, "")):
        pytest.skip(f"{variable} does not name the official MicroPython image for the {board}")
    return os.environ[variable]


@pytest.fixture(scope="session")
def uf2():
    return image_named_by("PICO_UF2", "Pico")


@pytest.fixture(scope="session")
def uf2_w():
    return image_named_by("PICO_W_UF2", "Pico W")


@pytest.fixture(scope="session")
def uf2_2():
    return image_named_by("PICO2_UF2", "Pico 2")


@pytest.fixture(scope="session")
def noughts(tmp_path_factory):
    """A folder into which pip has installed the example game."""
    folder = tmp_path_factory.mktemp("noughts")
    source = shutil.copytree(ROOT / "examples/noughts", folder / "source")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([*pip, "--target", folder / "site", source], check=True)
    return folder / "site"


@pytest.fixture
def with_noughts(noughts, monkeypatch):
    """The example is installed, both for this process and for the commands that it starts."""
    monkeypatch.setenv("PYTHONPATH", str(noughts))
    monkeypatch.syspath_prepend(noughts)
    install(monkeypatch, "noughts", "noughts:MANIFEST")


@pytest.fixture
def with_bridge(monkeypatch, tmp_path):
    """The example with dice is installed, both for this process and for the commands that it starts."""
    (found := tmp_path / "site/bridge-1.dist-info").mkdir(parents=True)
    (found / "METADATA").write_text("Name: bridge\nVersion: 1\n")
    (found / "entry_points.txt").write_text("[pawboard.games]\nbridge = bridge:MANIFEST\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(found.parent), str(ROOT / "examples/bridge")]))
    monkeypatch.syspath_prepend(ROOT / "examples/bridge")
    install(monkeypatch, "bridge", "bridge:MANIFEST")


@pytest.fixture
def with_lottery(monkeypatch):
    install(monkeypatch, "lottery", "odd_games:MANIFEST")


def install(monkeypatch, game, place):
    monkeypatch.setitem(catalogue.INSTALLED, game, place)
    monkeypatch.setattr(catalogue, "GAMES", tuple(dict.fromkeys([*catalogue.GAMES, game])))


@pytest.fixture(scope="session")
def release_from_git(tmp_path_factory):
    """Gives the environment in which Python imports a release."""

    @functools.cache
    def environment(commit):
        folder = tmp_path_factory.mktemp(commit)
        words = ["git", "archive", commit, "shared_rules", "firmware", "host", "docs/python.md"]
        words += ["examples"] * (commit != RELEASES[0])
        archive = shutil.which("git") and subprocess.run(words, cwd=ROOT, capture_output=True).stdout
        if not archive:
            pytest.skip(f"this copy has no git history with the release {commit}")
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
        return {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in ("shared_rules", "firmware", "host"))}

    return environment


@pytest.fixture(params=RELEASES)
def released(request, release_from_git):
    return release_from_git(request.param)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            opened = playwright.chromium.launch(executable_path=installed_browser(), args=QUIET)
        except Error as error:
            missing(f"Chromium does not start: {error.message.splitlines()[0]}")
        yield opened
        opened.close()


@pytest.fixture
def play(browser):
    """Opens the page of `pawboard play`. A script's error or a request to anywhere else fails the test."""

    @contextlib.contextmanager
    def opened(*words, is_painted=False, **screen):
        with address_of_play("--seed", 1, *words) as address:
            page, errors = browser.new_page(**{"reduced_motion": "reduce"} | screen), []
            if not is_painted:
                page.add_init_script(UNPAINTED)
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
            page.on("request", lambda request: request.url.startswith(address) or errors.append(request.url))
            page.goto(address)
            yield page
            page.close()
            assert not errors

    return opened


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "pico/pawboard").mkdir(parents=True)
    return tmp_path / "pico"


@pytest.fixture
def plug_in(micropython, disk):
    """Gives the port of a stand-in for a Pico's prompt, whose files are in `disk`."""
    plugged = []

    def plug(version="1.25.0", pulled_after=0):
        near, far = os.openpty()
        make_raw(far)
        words = ["micropython", ROOT / "tests/micro/raw_repl.py", version, str(pulled_after)]
        plugged.append((subprocess.Popen(words, stdin=near, stdout=near, cwd=disk, env=os.environ | MICRO_ENV), far))
        os.close(near)
        return os.ttyname(far)

    yield plug
    for process, far in plugged:
        process.kill()
        process.wait()
        os.close(far)


@pytest.fixture(scope="session")
def site(tmp_path_factory, noughts):
    """A folder that holds the built site under some/path/, with the example game installed."""
    if not shutil.which("npm"):
        missing("npm is not installed, and the site needs it to fetch Pyodide")
    folder = tmp_path_factory.mktemp("site")
    pawboard("site", "--out", folder / "some/path", env=os.environ | {"PYTHONPATH": str(noughts)})
    return folder


@pytest.fixture
def visit(browser):
    """Opens pages in one browser profile. A script's error or a request to anywhere else fails the test."""
    context, errors = browser.new_context(reduced_motion="reduce"), []
    context.add_init_script(UNPAINTED)
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: "//127.0.0.1:" in request.url or errors.append(request.url))

    def opened(port, before=None, address=""):
        page = context.new_page()
        if before:
            before(page)
        page.goto(f"http://127.0.0.1:{port}/some/path/{address}")
        return page

    yield opened
    context.close()
    assert not errors
