"""The static site in Chromium, from Python's own file server."""

import ast
import os
import random
import shutil
import tarfile
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from benchmarks.site import SiteHandler, serving
from boards import put_firmware_on
from pages import Cable, button, click_on, click_to_the_end, connect, counted, more, move, staged, start
from pawboard import parse_records, replay
from pawboard.install import image
from pawboard.site import build, bytecode, standard_library
from tools import PAWBOARD, pawboard, started

pytestmark = pytest.mark.xdist_group("site")
IS_OFFLINE_READY = "navigator.serviceWorker.controller !== null"


@pytest.fixture
def port(site):
    with serving(site) as port:
        yield port


def exported(page):
    more(page, "#library")
    with page.expect_download() as download:
        button(page, "Download all").click()
    page.click("#close")
    return [replay(record) for record in parse_records(download.value.path().read_text(encoding="utf-8"))]


def dice(page):
    return page.locator("#dice").inner_html()


def test_each_game_to_its_end_with_a_reload_in_mid_turn_and_then_offline(site, visit, with_noughts):
    with serving(site) as port:
        page = visit(port)
        start(page, "Popper Checkers", MustJump=True, Name1="Zoë")
        for _ in click_on(page, random.Random(1)):
            shown = page.evaluate("({ ...document.body.dataset })")
            if int(shown["count"]) >= 6 and shown["stage"] == "choose":
                break
        before = dice(page), page.inner_text("#prompt")
        page.wait_for_function(f"() => {IS_OFFLINE_READY}")
    page.close()
    page = visit(port)  # the server has stopped
    counted(page, shown["count"])
    assert (dice(page), page.inner_text("#prompt")) == before
    click_to_the_end(page, random.Random(1))
    for title, fields in (
        ("CATNAP!", {"Players": "2"}),
        ("Checkers", {"FEN": "B:W18,19,26:B9,10,11,14"}),
        ("Noughts and crosses", {"Computer2": "hard"}),
    ):
        page.click("#new")
        start(page, title, **fields)
        click_to_the_end(page, random.Random(1))
    games = exported(page)
    assert [match.game.name for match in games if match.winners is not None] == [
        "popper",
        "catnap",
        "checkers",
        "noughts",
    ]
    assert games[0].tags["Name1"] == "Zoë"


def test_a_second_tab_waits_and_an_update_keeps_the_game(site, visit, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as port:
        page = visit(port)
        start(page, "Checkers")
        move(page, 1, 11, 15)
        page.wait_for_function(f"() => {IS_OFFLINE_READY}")
        for name, old, new in (("offline.js", 'VERSION = "', 'VERSION = "2'), ("index.html", ">Rules<", ">How<")):
            path = folder / "some/path" / name
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        second = visit(port)
        expect(second.locator("#prompt")).to_contain_text("open in another tab")
        move(page, 2, 22, 17)
        page.close()
        counted(second, 2)
        expect(second.locator("#help")).to_have_text("Rules")
        second.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => null)")
        second.click("#update")
        expect(second.locator("#help")).to_have_text("How")
        counted(second, 2)


def test_a_board_is_made_offline_and_outlives_the_tab(site, visit):
    with serving(site) as port:
        page = visit(port)
        expect(page.locator("#more-boards")).to_be_visible(timeout=90_000)
        page.wait_for_function(f"() => {IS_OFFLINE_READY}")
    page.click("#more-boards")  # the server has stopped
    button(page, "Make your own board").click()
    page.fill("[name=squares]", "6")
    for name in ("Lay out a track", "Finish", "Keep it", "Start"):
        button(page, name).click(timeout=90_000)
    click_to_the_end(page, random.Random(1))
    page.close()
    page = visit(port)
    page.click("#new", timeout=90_000)
    page.click("#more-boards")
    expect(page.locator("#shelf button").first).to_contain_text("My board")


@pytest.mark.parametrize(
    ("breakage", "said"),
    [
        ("IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); };", "forbids storage"),
        ("IDBObjectStore.prototype.put = () => { throw new DOMException('no', 'QuotaExceededError'); };", "is full"),
    ],
    ids=["forbidden", "full"],
)
def test_a_store_that_fails_is_named_and_play_goes_on(site, port, visit, breakage, said):
    def break_it(page):
        code = breakage + (site / "some/path/store.js").read_text(encoding="utf-8")
        page.context.route("**/store.js", lambda route: route.fulfill(body=code, content_type="text/javascript"))

    page = visit(port, break_it)
    start(page, "Checkers")
    move(page, 1, 11, 15)
    expect(page.locator("#trouble")).to_contain_text(said)


def test_a_link_carries_a_position_or_a_game_and_the_printouts_are_there(port, visit):
    page = visit(port, address="#record=" + quote('[FEN "W:W18,30:B15,1"] *', safe=""))
    expect(page.locator("#pieces svg")).to_have_count(4)
    page.click("#go-on")
    move(page, 1, 18, 11)
    more(page, "#library")
    page.locator(".past", has_text="1 action").click()
    expect(page.locator("#prompt")).to_contain_text("Action 1 of 1")
    page.click("#share")
    link = page.get_by_label("The link").input_value()
    assert "18x11" in link
    page.goto(link.replace("18x11", "18x12"))
    expect(page.locator("dialog")).to_contain_text("18x12")
    page.goto(link)
    expect(page.locator("#prompt")).to_contain_text("Action 1 of 1")
    expect(page.locator("#pieces svg")).to_have_count(3)
    more(page, "text=Boards to print")
    with page.expect_download() as download:
        page.get_by_text("Letter").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_the_simulator_is_mirrored_over_serial_and_survives_unplugging(port, visit):
    with started(*PAWBOARD, "sim") as board:
        cable = Cable(board.address)
        page = visit(port, cable.plug_into)
        connect(page)
        button(page, "Check it").click()
        expect(page.locator("dialog")).to_contain_text("Games are being saved.")
        page.click("#close")
        page.click("#new")
        start(page, "Checkers")
        button(page, "Popper: Ready").click()
        move(page, 1, 11, 15)
        cable.port.close()
        expect(page.locator("#trouble")).to_contain_text("unplugged")
        cable.port.open()
        expect(page.locator("#trouble")).to_be_hidden()
        move(page, 2, 22, 17)
        assert [match.actions for match in exported(page)] == [["11-15", "22-17"]]
        more(page, "#own-board")
        button(page, "Disconnect").click()
        staged(page, "menu")


def test_install_and_settings_at_the_prompt_of_the_unix_port(port, visit, plug_in, disk, with_noughts):
    put_firmware_on(disk)
    (disk / "lib/pawboard.pack").write_bytes(b"an older release")
    (disk / "main.py").write_text("print('weather')")
    (disk / "pawboard/settings.txt").write_text("# mine\n")
    page = visit(port, Cable(plug_in()).plug_into)
    connect(page)
    button(page, "Check it").click()
    expect(page.locator(".problem")).to_contain_text("runs another program")
    button(page, "Install").click()
    expect(page.locator("#dialog-error")).to_contain_text("is unchanged")
    page.check("[name=force]")
    button(page, "Install").click()
    expect(page.locator("dialog")).to_contain_text("files verified", timeout=120_000)
    assert all((disk / path).read_bytes() == data for path, data in image.build().items())
    button(page, "Settings").click()
    page.fill("[name=brightness]", "900")
    button(page, "Save and restart the board").click()
    expect(page.locator("#dialog-error")).to_contain_text("from 5 to 100")
    page.fill("[name=brightness]", "75")
    button(page, "Save and restart the board").click()
    expect(page.locator("#dialog-title")).to_have_text("New game")  # the board is back, and has none
    expect(page.locator("#trouble")).to_be_hidden()
    assert (disk / "pawboard/settings.txt").read_text() == "# mine\nbrightness = 75\n"


def test_a_pyodide_with_another_hash_is_refused(tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(b"something else")
    assert (
        "hash differs"
        in pawboard("site", "--pyodide", tmp_path / "pyodide.tgz", "--out", tmp_path / "out", status=1).stderr
    )
    assert not (tmp_path / "out").exists()


def test_what_a_visit_imports_is_compiled_and_the_rest_is_still_there(site):
    with tarfile.open(site / "some/path" / bytecode.OURS) as ours:
        assert {name.rpartition(".")[2] for name in ours.getnames()} == {"pyc", "pawboard"}  # code, and boards
    with zipfile.ZipFile(site / "some/path" / bytecode.STANDARD) as standard:
        assert {"asyncio/__init__.pyc", "secrets.pyc", "calendar.py"} <= set(standard.namelist())
        assert not {"pdb.py", "unittest/__init__.py", "encodings/cp037.py"} & set(standard.namelist())


def test_nothing_that_the_site_ships_imports_what_it_leaves_out_of_the_standard_library():
    trees = [ast.parse(source) for name, source in build.own_python().items() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    packages = {name.partition(".")[0] for name in imported}
    assert "json" in packages and not packages & standard_library.LEFT_OUT


@pytest.mark.parametrize(
    ("path", "said"), [("", "needs Node.js"), (os.environ["PATH"], "cannot compile")], ids=["none", "fails"]
)
def test_without_a_node_that_can_compile_it_the_python_stays_source(site, monkeypatch, path, said):
    monkeypatch.setenv("PATH", path)
    files, warnings = {bytecode.OURS: b"with no Pyodide beside it"}, []
    assert bytecode.compiled(files, warnings.append) == files
    assert len(warnings) == 1 and said in warnings[0]


def test_a_link_that_is_cut_short_anywhere_is_refused(port, visit):
    page = visit(port, address="#record=" + quote('[Name1 "Zoë"] 11-15 22-18 15x22 25x18 1-0', safe=""))
    expect(page.locator("#prompt")).to_contain_text("Action 4 of 4")
    page.click("#share")
    link = page.get_by_label("The link").input_value()
    every_cut = """async (hash) => {
      const { readLink } = await import("./net/game-links.js");
      const opens = (length) => { try { return Boolean(readLink(hash.slice(0, length))); } catch { return false; } };
      return [...hash].map((_, at) => at + 1).filter(opens);
    }"""
    carried = link[link.index("#") :]
    assert page.evaluate(every_cut, carried) == [len(carried)]
    page.goto(link[: link.index("15x22")])
    expect(page.locator("dialog")).to_contain_text("cut short")


class Redirecting(SiteHandler):
    def do_GET(self):
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        self.end_headers()
        return None


def test_a_second_visit_works_where_the_host_redirects_index_html_and_storage_is_not_promised(site, visit):
    with serving(site, handler=Redirecting) as port:
        page = visit(port)
        expect(page.locator("#storage-note")).to_contain_text("home screen")
        start(page, "Checkers")
        page.wait_for_function(f"() => {IS_OFFLINE_READY}")
        page.close()
        page = visit(port)
        counted(page, 0)
        more(page, "#library")
        with page.expect_download():
            button(page, "download them").click()


@pytest.mark.parametrize(
    ("name", "is_honest"),
    [
        ("pyodide.asm.wasm", True),
        ("python_stdlib.zip", False),
        ("pawboard.tar.xz", True),
        ("pyodide.mjs", True),
        ("play/live.js", True),
    ],
)
def test_a_first_download_that_is_cut_short_is_named(site, browser, name, is_honest):
    class Cutting(SiteHandler):
        def do_GET(self):
            if not self.path.endswith("/" + name):
                return super().do_GET()
            data = Path(self.translate_path(self.path)).read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(self.path))
            self.send_header("Content-Length", str(len(data) if is_honest else len(data) // 2))
            self.end_headers()
            return self.wfile.write(data[: len(data) // 2])

    with serving(site, handler=Cutting) as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/some/path/")
        expect(page.locator("#prompt")).to_contain_text("download was cut short")
        expect(button(page, "Try again")).to_be_visible()


def test_two_browsers_play_by_links_and_an_old_or_parted_one_loses_nothing(port, visit, browser):
    def sent(page):
        more(page, "#send")
        expect(page.locator("dialog")).to_contain_text("own browser rolls its dice")
        link = page.locator("dialog input").input_value()
        page.click("#close")
        return link

    def opened(page, link, said, count):
        page.goto(link)
        expect(page.locator("dialog")).to_contain_text(said, timeout=90_000)
        told = page.inner_text("dialog")
        button(page, "Play on").click()
        counted(page, count)
        return told

    one = visit(port)
    start(one, "Checkers")
    move(one, 1, 11, 15)
    first = sent(one)
    with browser.new_page(reduced_motion="reduce") as other:
        assert "from 11 to 15" in opened(other, first, "Since your last move", 1)
        move(other, 2, 22, 17)
        told = opened(one, sent(other), "Since your last move", 2)
        assert "from 22 to 17" in told and "from 11 to 15" not in told
        opened(one, first, "older than your game", 2)
        assert [match.actions for match in exported(one)] == [["11-15", "22-17"]]
        move(one, 3, 9, 13)
        move(other, 3, 8, 11)
        move(other, 4, 17, 13)
        opened(one, sent(other), "have parted", 4)
    assert sorted(match.actions[2:] for match in exported(one)) == [["8-11", "17-13"], ["9-13"]]
