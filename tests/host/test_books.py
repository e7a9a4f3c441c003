"""Records as books, sites and people write them. A form is read only if one legal meaning fits it."""

import re

import pytest

from pawboard import Match, PawboardError, RecordError, parse_records, replay, write_record
from pawboard.client import playing
from tools import json_lines, pawboard

OPENING = ["11-15", "23-19"]


def one(text):
    (record,) = parse_records(text)
    return replay(record)


def test_the_vectors_agree(shared):
    cases = json_lines((shared / "vectors/books.jsonl").read_text())
    assert len(cases) > 10
    for case in cases:
        assert one(case["record"]).game.report()["fen"] == case["expect"]["fen"], case["name"]


@pytest.mark.parametrize(
    "text",
    [
        "11x15 23x19",
        "Played on Sunday: 11-15\n23-19",
        "They began 11-15 23-19",
        "The 11-15 opening\n11-15 23-19",
        "Opening: 11-15\n1. 11-15 23-19",
        "Ann chose 11-15 today\n23-19",
        "Round 2, 2026-12-25\n11-15 23-19",
        '[Event "a"]\n[Event "b"]\n11-15 23-19',
        '[Event\n  "over two\n  lines"\n]\n11-15 23-19',
        "11-15(A), 23-19 (b)",
        "11-15A 23-19 B",
        "11-15* 23-19*",
        "11-15 23-19, and drawn.",
        "11-15 23-19\nWhite resigns",
        '[FEN "?"] 11-15 23-19 0-0',
        '[FEN ""] 11-15 23-19',
        '[FEN "?:W21-32:B1-12"] 11-15 23-19',
        '[FEN "B:W21-32:B1-12:H0:F1"] 11-15 23-19',
        "Black to play: B:W21-32:B1-12\n11-15 23-19",
        '[Variant "English"] 1. c3-d4 d6-c5',
        '[GameType "21"] 1. f6-e5 e3-f4',
    ],
)
def test_these_are_all_the_same_two_moves(text):
    assert one(text).actions == OPENING


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ann played 11-15 and Bo 23-19\n9-14", "line 1, action 1 (11-15): is this the first move"),
        ('[MustJump "on"]\n[MustJump "off"] 11-15', "line 2: MustJump is given twice"),
        ('[Event "x"]\n[FEN "B:W18:B1"]\n[FEN "B:W19:B2"] 2-6', "line 3: FEN is given twice"),
        ("B:W18,K:B1 1-5", "line 1: FEN"),
        ('[FEN "?:W21:B9"] *', "more than one way"),
        ("GGY 11-15 22-18", "With no Game tag"),
        ("1. 32-28 19-23", "10×10"),
        ("1. 11-15 23-19 2. 9-14 37-32 3. 41-37", "10×10"),
        ('[FEN "W:W31-50:B1-20"]', "10×10"),
        ('[Variant "Russian"] 1. c3-d4 d6-c5', "Russian"),
        ('[Event "never closed\n[Site "x"] 11-15', "line 1: a tag is written"),
        ("[Event" + " " * 300_000 + "x", "holds no game"),
    ],
    ids=range(12),
)
def test_what_has_no_one_meaning_is_refused_by_line_and_cause(text, said):
    with pytest.raises(PawboardError, match=re.escape(said)) as caught:
        one(text)
    assert "Green's turn" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. 11-15* 1. 9-13*", [["11-15"], ["9-13"]]),
        ('[FEN "B:W18:B1"]\n[FEN "B:W19:B2"]', [[], []]),
        ('[Event "a"][FEN "B:W18:B1"][Event "b"][FEN "B:W19:B2"] 2-6', [[], ["2-6"]]),
        ('[Event "a"]\n[FEN "B:W18:B1"]\n\n[Event "b"]\n11-15', [[], ["11-15"]]),
        ('[FEN "B:W6,14,32:B2"] 2x9 9x18 32-28', [["2x9x18", "32-28"]]),
        ('[Game "popper"][FEN "B:W6,14,32:B2"] GGG 2x9 9x18', [["GGG", "2x9", "9x18"]]),
    ],
    ids=range(6),
)
def test_where_games_and_moves_part(text, games):
    assert [replay(record).actions for record in parse_records(text)] == games


def test_an_error_after_a_chain_in_hops_counts_the_actions_as_written():
    with pytest.raises(RecordError) as caught:
        one('[FEN "B:W6,14,32:B2"] 2x9 9x18 32-20')
    assert caught.value.at == 3


@pytest.mark.parametrize(
    ("text", "names", "winners"),
    [
        ('[Red "A"][White "B"] 11-15 Red wins', ["A", "B"], [1]),
        ('[Black "A"][Red "B"] 11-15 Red wins', ["A", "B"], [2]),
        ('[P1 "A"][P2 "B"] e3-f4 draw', ["A", "B"], []),
        ('[FEN "W:W:B1"]', ["Green", "Yellow"], [1]),
    ],
)
def test_players_and_results(text, names, winners):
    assert (one(text).view.names[1:], one(text).winners) == (names, winners)


def test_an_export_keeps_to_the_standard():
    text = write_record(one('[fen "W:W21,22:B9,10"] [whiteelo "9"] [myOwn "x"] 22-18 9-13 21-17 0-0'))
    assert "\n1... 22-18 2. 9-13 21-17 *\n" in text and '[Result "0-0"]' in text
    assert '[WhiteElo "9"]' in text and all(line[1].isupper() for line in text.splitlines() if line[:1] == "[")


def test_a_position_may_be_given_with_its_whole_tag():
    tags = playing.game_tags("checkers", ['FEN=[FEN "W:W18:B15"]'])
    assert Match(tags).game.legal() == ["18x11"]


def test_a_tag_of_another_game_is_only_kept():
    assert "1 imported" in pawboard("games", "import", "-", input='[Game "catnap"][Players "2"][FEN "x"] d1 *').stdout
    assert '[FEN "x"]' in pawboard("games", "export").stdout
