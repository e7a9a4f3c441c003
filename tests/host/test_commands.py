"""The commands that need no Pico, run as a user runs them."""

import json
import os
import socket
import subprocess
import urllib.request
from xml.etree import ElementTree

import pytest

from pawboard import Match, write_record
from pawboard.boards.connection import Connection
from pawboard.client import playing, talks
from pawboard.records.following import Follower
from pawboard.records.library import Library
from pawboard.selfplay import rate
from tools import PAWBOARD, ROOT, eventually, game, json_lines, pawboard, random_match, started


def test_perft_prints_the_count_last():
    assert pawboard("perft", "--game", "popper", "--must-jump", "on", "--depth", 4).stdout.split()[-1] == "2850"


def test_hint_answers_each_record():
    records = '[Game "popper"] GGY * [Game "popper"] * [Game "catnap"] [Players "2"] d6 d1 * 11-17 *'
    turn, chance, call, bad = json_lines(
        pawboard("hint", "-", "--level", "normal", "--json", input=records, status=1).stdout
    )
    assert game("popper", " ".join(["GGY", *turn["actions"]])).turn == 2
    assert chance == {"actions": []} and call["actions"] in (["cw"], ["ccw"]) and bad["at"] == 1


def test_selfplay_is_repeatable_on_any_number_of_cores_and_draws_a_chart(tmp_path):
    words = (
        "selfplay",
        "--game",
        "catnap",
        "--levels",
        "hard,random,random",
        "--games",
        60,
        "--option",
        "variations=nap",
    )
    summary = json.loads(pawboard(*words, "--json", "--jobs", 1).stdout)
    assert summary == json.loads(pawboard(*words, "--json", "--jobs", 2).stdout)
    assert summary["tags"] == {"Game": "catnap", "Players": "3", "Variations": "nap"}
    hard, *others = summary["players"]
    assert all(hard["low"] > other["high"] for other in others)
    assert sum(player["score"] for player in summary["players"]) == pytest.approx(1, abs=0.001)
    assert f"{hard['score']:.1%}" in pawboard(*words, "--chart", tmp_path / "chart.svg").stdout
    assert f"{hard['score']:.1%}" in "".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())


def test_the_interval_is_wilsons():
    assert rate(81, 263) == {"score": 0.308, "low": 0.2553, "high": 0.3662}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("selfplay --levels hard,wizard", '"wizard" is not one of'),
        ("selfplay --option Colour=red", "is not Tag=value"),
        ("perft --game catnap --depth 1 --option Players=9", "from 2 to 6"),
        ("referee nothing.pdn", "cannot read nothing.pdn"),
        ("games show abc", 'no games begin with "abc"'),
        ("sim --parts laser", '"laser" is not one of'),
    ],
)
def test_bad_input_gets_its_cause(words, said):
    assert said in pawboard(*words.split(), status=1).stderr


def test_games_are_imported_once_listed_shown_and_exported(tmp_path):
    matches = [
        random_match({"Game": name, "Players": "2", "Name1": "猫"}, 1) for name in ("popper", "catnap", "checkers")
    ]
    file = tmp_path / "in.pdn"
    file.write_text("\n".join(map(write_record, matches)) + "11-17 *", encoding="utf-8")
    assert "3 imported, 0 here already, 1 refused." in pawboard("games", "import", file, status=1).stdout
    pawboard("games", "export", "--out", tmp_path / "out.pdn")
    assert "0 imported, 3 here already" in pawboard("games", "import", tmp_path / "out.pdn").stdout
    listed = {row["game"]: row for row in json_lines(pawboard("games", "list", "--json").stdout)}
    assert [listed[match.game.name]["actions"] for match in matches] == [len(match.actions) for match in matches]
    assert "猫 v Mittens" in pawboard("games").stdout
    assert matches[1].call(20) in pawboard("games", "show", listed["catnap"]["id"][:6]).stdout


def test_a_crash_while_saving_leaves_the_game_as_it_was(monkeypatch):
    library, match = Library(), Match({"Game": "checkers", "Id": "0123456789ab-1"}, ["11-15"])
    follower = Follower(library)
    follower.save(match)
    match.apply("22-18")
    monkeypatch.setattr(os, "fsync", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        follower.save(match)
    assert [found.actions for _, found in library.games()] == [["11-15"]]


def test_an_export_goes_through_a_link_and_into_a_pipe(posix, tmp_path):
    Library().add(Match({"Game": "checkers"}, ["11-15"]))
    (tmp_path / "link.pdn").symlink_to(tmp_path / "real.pdn")
    pawboard("games", "export", "--out", tmp_path / "link.pdn")
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen([*PAWBOARD, "games", "export", "--out", tmp_path / "pipe"]):
        assert (tmp_path / "pipe").read_text() == (tmp_path / "real.pdn").read_text() != ""


def order(connection, talk):
    connection.ask(talk).result(30)
    assert connection.wait(30)


def first_pops(port):
    with Connection(port) as connection:
        assert connection.wait(30)
        for _ in range(6):
            order(connection, talks.load("any", {"Game": "popper"}, []))
            for _ in range(2):
                order(connection, talks.command("press", "any", "tap"))
            yield connection.mirror.match.actions[0]


def test_sim_has_a_socket_and_a_pty_and_a_seed_repeats_its_dice(
    posix,
):
    with started(*PAWBOARD, "sim", "--seed", 7) as sim:
        by_socket = list(first_pops(sim.address))
    with started(*PAWBOARD, "sim", "--seed", 7) as sim:
        assert list(first_pops(sim.stdout.readline().strip())) == by_socket and len(set(by_socket)) > 1


def test_sim_takes_a_hand_from_its_input():
    with started(*PAWBOARD, "sim", "--parts", "none") as sim, Connection(sim.address) as connection:
        sim.stdin.write("tap\nhold\n")
        sim.stdin.flush()
        assert eventually(lambda: connection.mirror.prompt == "CATNAP!")


def test_the_mirror_reconnects_by_itself():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Connection(f"socket://127.0.0.1:{port}") as connection:
        eventually(lambda: "Nothing is listening" in connection.trouble())
        with started(*PAWBOARD, "sim", "--tcp-port", port):
            eventually(lambda: connection.mirror.ready)
            order(connection, playing.try_again("any", Match({"Game": "checkers"}, ["11-15"])))
        eventually(lambda: not connection.mirror.ready)
        with started(*PAWBOARD, "sim", "--tcp-port", port):
            eventually(lambda: connection.mirror.ready)
            order(connection, playing.act("any", "22-18", None))
            assert connection.mirror.match.actions == ["11-15", "22-18"]


def test_the_terminal_mirror_starts_a_game_names_moves_and_undoes():
    typed = "new checkers\nname 1 Zoë\n\n11–15\n22-18\n9-13\n15-22\nundo\nquit\n"
    with started(*PAWBOARD, "sim") as sim:
        said = pawboard("mirror", "--terminal", "--port", sim.address, input=typed).stdout
        assert "Zoë moves a bowl from 11 to 15." in said and "must jump" in said and "Take off 18." in said
        assert (
            "board has the house" in pawboard("house", "send", ROOT / "docs/cottage.txt", "--port", sim.address).stdout
        )
    assert [match.actions for _, match in Library().games()] == [["11-15", "22-18"]]


def test_play_opens_a_browser_and_a_second_one_is_told_why_it_cannot_start(posix, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o755)
    with started(
        *PAWBOARD, "play", "--http-port", 0, env=os.environ | {"BROWSER": str(browser)}, stderr=subprocess.PIPE
    ) as play:
        assert b"Pawboard" in urllib.request.urlopen(play.address).read()
        eventually(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text().strip() == play.address)
        assert "another Pawboard is running" in pawboard("play", "--no-browser", status=1).stderr
        play.terminate()
        assert (play.wait(20), play.stderr.read()) == (0, "")
