"""Notes, remarks and endings as books print them; damaged lines; and slips in a position."""

import re

import pytest

from pawboard import Match, RecordError, parse_records, read_records, replay, write_record
from pawboard.text import LINE_LIMIT
from tools import json_lines, pawboard

THREE = ["11-15", "23-19", "8-11"]


def games(text):
    return [replay(record) for record in parse_records(text)]


def test_the_vectors_agree(shared):
    cases = json_lines((shared / "vectors/notes.jsonl").read_text())
    assert len(cases) > 8
    for case in cases:
        assert [match.game.report()["fen"] for match in games(case["record"])] == [case["expect"]["fen"]], case["name"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("11-15 23-19 [or 22-18, which is quieter] 8-11", "or 22-18"),
        ("11-15 23-19 [22-18] 8-11", "22-18"),
        ('11-15 23-19 [the "Old Fourteenth"] 8-11', "Old Fourteenth"),
        ('11-15 23-19 [See "Lees" p. 4] 8-11', "Lees"),
        ("11-15 23-19\n[White should play 22-18]\n8-11", "White should"),
        ("11-15 23-19 [Time trouble] 8-11", "Time trouble"),
        ("11-15 23-19 [a note over\ntwo lines] 8-11", "two lines"),
        ("11-15 23-19 8-11 [diagram]", "diagram"),
        ("11-15 23-19 8-11 * [diagram]", "diagram"),
        ("11-15 23-19 8-11 *\n[Black to play and win]", "Black to play"),
        ("11-15 23-19 8-11 *\n[White resigns]", "White resigns"),
        ("11-15 23-19 8-11\n[Game over]", "Game over"),
        ('[Event "a"]\n[diagram]\n11-15 23-19 8-11', "diagram"),
        ("11-15 23-19 ; a sound reply\n8-11", "a sound reply"),
        ("11-15 23-19 ; 9-14 is also good\n8-11", "9-14 is"),
        ("11-15 23-19 8-11 ; better was 22-17", "better was"),
        ("11-15 23-19 ; 9-14\n8-11", "9-14"),
        ("11-15 23-19 ; the reply to 11-15\n8-11", "the reply"),
        ("; 9-14 22-18\n11-15 23-19\n; 9-14\n8-11", "22-18"),
        ("11-15; 23-19; 8-11;", ""),
        ("1. 11-15 23-19; 2. 8-11", ""),
        ("11-15; 23-19\n8-11", ""),
        ("11-15-A, 23-19 - b, 8-11-(C)", "b"),
        ("11-15 and then came 23-19, followed by 8-11", "followed by"),
        ("11-15 then 23-19 8-11Lostontime", "Lostontime"),
        ("11-15 23-19\nA well-known line.\n8-11", "well-known"),
        ('[Game "3"] 11-15 23-19 8-11', '[GameNumber "3"]'),
        ('[Game "No. 3 of 6"] 11-15 23-19 8-11', "3 of 6"),
        ('[FEN "W:B:W21-32:B1-12"] 11-15 23-19 8-11', ""),
    ],
)
def test_these_are_all_one_game_of_three_moves_and_the_note_is_kept(text, kept):
    (match,) = games(text)
    assert match.actions == THREE and kept in write_record(match)
    assert games(write_record(match))[0].actions == THREE


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("11-15 23-19 ; 8-11", "or is it a comment"),
        ("11-15 23-19; 8-11 22-17 *", "or is it a comment"),
        ("11-15 23-19 and if 9-14 22-17", "{braces}"),
        ("11-15 23-19\n9-14 is also good", "{braces}"),
        ('[Game "popper"] GGY 11-15 GYX GYX', "action 3"),
        ('[Game "catnap"] [Players "2"] d6 d1 cww goo', "no such action"),
    ],
)
def test_what_may_or_may_not_have_been_played_is_refused(text, said):
    with pytest.raises(RecordError, match=re.escape(said)):
        games(text)


@pytest.mark.parametrize(("ending", "winners"), [("WW", [2]), ("RW", [1]), ("BW", [1]), ("W.W.", [2]), ("W wins", [2])])
@pytest.mark.parametrize("before", [" ", "\n", ", "])
def test_a_books_ending_ends_its_game(before, ending, winners):
    first, second = games(f"11-15 23-19{before}{ending}\n9-13 22-18")
    assert (first.actions, first.winners, second.actions) == (THREE[:2], winners, ["9-13", "22-18"])


def test_a_problem_has_no_loser_and_an_empty_board_no_winner():
    (problem,) = games('[Black "Red"] [Result "0-1"] [FEN "W:W31,27,19:B17,12,5."] 0-1')
    assert problem.winners is None and '[Result "0-1"]' in write_record(problem)
    assert games(write_record(problem))[0].winners is None
    for game in ("checkers", "popper"):
        assert games(f'[Game "{game}"] [FEN "W:W:B"] *')[0].standing() == "The board is empty, so there is no game."
    assert games(write_record(Match({"Game": "checkers"}, [], "resign1")))[0].winners == [2]


@pytest.mark.parametrize(
    ("tags", "moves", "cause"),
    [
        ("", "22-18 11-15 18x11", "White moves first here"),
        ('[GameType "21"]', "22-18 11-15 18x11", "White moves first here"),
        ('[FEN "B:W21,22:B9,10"]', "22-18 9-13", "gives Black the first move, but White makes it"),
        ('[FEN "W:W9,10:B21,22"]', "9-13 22-18", "colours seem to be swapped"),
        ('[FEN "B:W1-12:B21-32"]', "22-18 11-15", "colours seem to be swapped"),
        ('[FEN "B:W1-12:B21-32"]', "", "colours seem to be swapped"),
        ('[FEN "B:W18:B1,30"]', "1-5 18-15 30-26", "on 30 stands on its far row with no crown"),
        ('[FEN "B:W18:B30"]', "30-26", "on 30 stands on its far row with no crown"),
        ('[Game "popper"] [FEN "B:W18:B1,30"]', "GGG 30-26", "on 30 stands on its far row with no crown"),
    ],
)
def test_a_slip_in_the_start_is_named_and_its_cure_works(tags, moves, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        games(f"{tags} {moves} *")
    cure = re.search(r"\[FEN .*\]", str(caught.value))[0]
    (match,) = games(re.sub(r"\[FEN .*?\]", "", tags) + f"{cure} {moves} *")
    assert match.actions == moves.split() and match.winners is None


@pytest.mark.parametrize("tags", ["", '[GameType "21"]'])
def test_a_position_with_letters_is_told_to_use_numbers(tags):
    with pytest.raises(RecordError, match="c3 is a square with a letter.*write the squares' numbers"):
        games(tags + '[FEN "W:Wc3,Ke3:Bd6"] c3-d4')


LONG = "x" * (LINE_LIMIT + 1)


@pytest.mark.parametrize("end", [" *", ""])
@pytest.mark.parametrize(
    "third",
    ['[Event "c"]\n9-\0-13', '[Event "\0c"]\n9-13', '[Event "c"]\n9-13 {\0 }', '\0[Event "c"]\n9-13']
    + ['[Event "c"]\n9-13 {LONG}', '[Event "LONG"]\n9-13', '[Event "c"]\nLONG'],
)
def test_a_damaged_line_spoils_only_its_own_record(tmp_path, third, end):
    good = [f'[Event "{name}"]\n11-15 *' for name in "abd"]
    (tmp_path / "four.pdn").write_text("\n".join([*good[:2], third.replace("LONG", LONG) + end, good[2]]))
    found = [(record.tags.get("Event"), bool(record.error)) for record in read_records(tmp_path / "four.pdn")]
    assert [found[at] for at in (0, 1, 3)] == [("a", False), ("b", False), ("d", False)] and found[2][1]


@pytest.mark.parametrize(
    "tags",
    ['[Event "' + r"\a" * 2001 + '"]', r'[Event "a"] [Event "b\u0000\ud800\u000d"]', '[Event "' + "\a" * 2001 + '"]'],
)
def test_what_is_imported_can_be_read_again(tags):
    assert "1 imported" in pawboard("games", "import", "-", input=tags + " 11-15 *").stdout
    assert games(pawboard("games", "export").stdout)[0].tags["Event"] == games(tags + " 11-15 *")[0].tags["Event"]


def test_a_nul_that_a_release_wrote_into_a_comment_is_read():
    assert games('[Game "checkers"]\n[Pawboard "1"]\n{Event: b\0} 11-15 *')[0].actions == ["11-15"]
