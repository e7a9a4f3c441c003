"""Chess and Reversi files as people keep them: each is read rightly, or refused with its cause."""

import random

import pytest

from pawboard import Match, RecordError, parse_records, read_records, replay, write_record
from pawboard.games.chess import san
from pawboard.records.record import MAX_ACTIONS
from tools import json_lines, pawboard, random_match

CLUB = '[Event "Club"]\n[White "Ann"]\n[Black "Bo"]\n'
FOOLS_MATE = "1. f3 e5 2. g4 Qh4# "
SHORTEST = "e6f4e3f6g5d6e7f5c5"


def games(text):
    return [replay(record) for record in parse_records(text)]


def test_the_vectors_agree(shared):
    cases = json_lines((shared / "vectors/forms.jsonl").read_text())
    for case in cases:
        try:
            reports = [match.game.report() for match in games(case["record"])]
        except RecordError as error:
            assert case["refuse"] in str(error), case["name"]
        else:
            wanted = case["expect"]
            assert [{key: report[key] for key in wanted[0]} for report in reports] == wanted, case["name"]
    assert len(cases) >= 18


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 3. d3 d6 *", "move 2 is missing"),
        ("1. 11-15 23-19 2. 8-11 22-17 4. 9-13 *", "move 3 is missing"),
        ("1. f5 d6 2. c3 d3 4. c4 f4", "move 3 is missing"),
        *[(f"1. e4 {null} 2. d4 *", "a null move") for null in ("--", "Z0", "0000", "@@@@")],
        ('[Result "1/2-1/2"] 11-15 1-0', "two results"),
        ('[Result "0-0"] 1. e4 1-0', "two results"),
        (FOOLS_MATE + "1-0", "contradicts the board"),
        ('[Result "1/2-1/2"]' + FOOLS_MATE + "*", "contradicts the board"),
        (f'[Result "20-44"] {SHORTEST}', "contradicts the board"),
        ('[FEN "W:W18:B15"] 18x11 1-0', "contradicts the board"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0", "castling, or the result"),
        ("1. e4 e5 2. Sf3 Nc6 *", "not all English"),
        ('[FEN "7k/8/8/8/8/2p5/1P1B4/K6N w"] 1. bxc3 kg8 *', "this can be"),
        ("f5d6--c3", "pass only if"),
        ("-" * 27 + "OX------XO" + "-" * 27 + " X\nf5", "takes no position"),
        ("(;GM[Othello]B[f5];)", "GGF"),
        (FOOLS_MATE + "3. a3 *", "the game is over"),
        (FOOLS_MATE + "3. O-O *", "the game is over"),
        ('[FEN "4k3/8/8/8/1b6/8/3N4/4K1N1 w"] 1. Nb3 *', "shielding your king"),
        ("1. O-O *", "must be empty"),
        ("1. " + "Nf3 Nf6 Ng1 Ng8 " * (MAX_ACTIONS // 4) + "a9", "at most 100,000 actions"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        games(text)


def test_a_record_past_the_limit_is_refused_before_any_of_it_is_played(monkeypatch):
    monkeypatch.setattr(Match, "apply", lambda *_: pytest.fail("it was played"))
    too_long, following = parse_records("11-15\n" * (MAX_ACTIONS + 9) + "*\n9-13 *")
    with pytest.raises(RecordError, match="at most"):
        replay(too_long)
    assert following.actions == ["9-13"]


@pytest.mark.parametrize("letters", ["KQRBN", "KDTLS", "RDTAC", "kqrbn"])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_reads_the_same_in_each_languages_letters(letters, seed):
    match = random_match({"Game": "chess", "Draws": "off"}, seed, 160)
    moves = " ".join(san.written(events).translate(str.maketrans("KQRBN", letters)) for events in match.events)
    assert games(moves)[0].actions == match.actions


@pytest.mark.parametrize("seed", range(6))
def test_a_random_othello_game_reads_the_same_in_each_form(seed):
    match = random_match({"Game": "reversi"}, seed)
    moves, (black, white) = match.actions, match.game.scores()
    passed = [move + "PA" * (len(events) > 1) for move, events in zip(moves, match.events)]
    numbered = "\n".join(f"{at // 2 + 1}. {' '.join(moves[at : at + 2])}" for at in range(0, len(moves), 2))
    forms = [
        "".join(moves),
        " ".join(moves).upper(),
        "".join(passed),
        "-".join(moves),
        "".join(moves) + f" {black}-{white}",
    ]
    forms += [f'[Black "A"]\n[White "B"]\n[Result "{black}-{white}"]\n{text}' for text in (numbered, numbered.upper())]
    for form in forms:
        assert [found.actions for found in games(f"{form}\n{form}\n")] == [moves, moves], form


@pytest.mark.parametrize(("text", "name"), [("c4 c5 Nc3", "chess"), ("1. d3 e5", "chess"), ("c4 c5 d6", "reversi")])
def test_an_opening_that_chess_and_reversi_share_goes_by_its_next_moves(text, name):
    assert games(text)[0].game.name == name


@pytest.mark.parametrize("seed", range(4))
def test_games_with_no_result_between_them_stay_apart(seed):
    rng = random.Random(seed)
    matches = [
        random_match({"Game": rng.choice(["chess", "checkers"])}, rng.random(), rng.randint(2, 9)) for _ in range(6)
    ]
    bodies = [write_record(match).partition("\n\n")[2].rstrip("*\n") for match in matches]
    assert [found.actions for found in games("\n".join(bodies))] == [match.actions for match in matches]


def test_a_record_with_no_moves_is_of_its_files_game(tmp_path):
    empty = '[Event "Intro"]\n{ Words. } *\n\n'
    assert {match.game.name for match in games(f"{empty}{empty}1. e4 *\n\n{empty}")} == {"chess"}
    assert {match.game.name for match in games(f"{CLUB}1-0\n\n11-15 *\n")} == {"checkers"}
    (tmp_path / "lessons.pgn").write_text(empty)
    assert replay(next(read_records(tmp_path / "lessons.pgn"))).game.name == "chess"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"{CLUB}1-0", "Bo did not play. Ann wins!"),
        (f'{CLUB}[Termination "Time forfeit"] 1. e4 1-0', "Bo ran out of time. Ann wins!"),
        (f'{CLUB}[Termination "Bo won on time"] 1. e4 e5 0-1', "Ann ran out of time. Bo wins!"),
        (f"{CLUB}1. e4 {{White wins on time.}} 1-0", "Bo ran out of time. Ann wins!"),
        (f'{CLUB}[Termination "Abandoned"] 1. e4 1-0', "Ann wins!"),
        (f"{CLUB}1. e4 1-0", "Bo resigned. Ann wins!"),
        (f'{CLUB}[Result "0-0"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0', "Bo, it is your move."),
    ],
)
def test_an_ending_is_told_as_it_was_also_after_an_export(text, told):
    (match,) = games(text)
    assert match.standing() == games(write_record(match))[0].standing() == told


def test_a_comment_after_a_result_stays_with_its_game():
    first, second, third = games("1. e4 1-0 {one}\n{two}\n\n{three}\n1. d4 * ; four\n1. c4 *")
    assert [sum(match.notes.values(), []) for match in (first, second, third)] == [
        ["{one}", "{two}"],
        ["{three}", "{four}"],
        [],
    ]


@pytest.mark.parametrize("sign", ["+=", "=+", "+-", "-+", "+/-", "±", "∞", "="])
@pytest.mark.parametrize("gap", ["", " "])
def test_a_sign_survives_an_export(sign, gap):
    assert f"e4 {{{sign}}} 1... e5" in write_record(games(f"1. e4{gap}{sign} e5 *")[0])


def test_what_a_release_stored_from_these_forms_still_opens():
    stored = '[Game "reversi"] [FEN "any"] [Pawboard "1"] (;GM[Othello]B[f5];) f5 *'
    assert games(stored)[0].actions == ["f5"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("selfplay --game chess --option MustJump=on", "Chess has no option MustJump"),
        ("selfplay --game reversi --option Players=3", "Reversi has no option Players"),
        ("print --pitch nan --out x", "not a number"),
        ("print --tablet nan --out x", "not a number"),
    ],
)
def test_a_command_refuses_what_it_cannot_use(words, cause):
    assert cause in pawboard(*words.split(), status=1 if "selfplay" in words else 2).stderr
