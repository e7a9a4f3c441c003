"""The serial link on a bad day."""

import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boards import BenchBoard
from pawboard.client import talks
from pawboard.client.mirror import Mirror
from pawboard.records.library import Library
from pawboard.site.pretend_board import PretendBoard
from pawdevice.link import port as link
from pawdevice.loop import Loop
from pawdevice.table import arranging
from pawdevice.wire import LINE_LIMIT, quote, seal, unquote, unseal
from tools import random_match, slow


class BadWire:
    """Drops, repeats, garbles, cuts and lengthens lines."""

    def __init__(self, seed):
        self.rng, self.faults, self.past = random.Random(seed), 0, []

    def __call__(self, data):
        return b"".join(self.spoil(line) for line in data.splitlines(keepends=True) if line.strip())

    def spoil(self, line):
        rng = self.rng
        self.past = [*self.past[-3:], line]
        if rng.random() < 0.6:
            return b"\n" + line
        self.faults += 1
        at = rng.randrange(len(line) - 1)
        garbled = line[:at] + bytes([line[at] ^ 1 << rng.randrange(8)]) + line[at + 1 :]
        return rng.choice((b"", line * 2, line + rng.choice(self.past), garbled, line[:at], b"x" * 700 + line))


@pytest.mark.parametrize("faults", [2000, slow(10_000)])
def test_bad_lines_each_way_and_no_command_acts_twice(board, monkeypatch, faults):
    monkeypatch.setattr("pawdevice.loop.FRAME_MS", 10_000)  # the lights' motion would take a third of the time
    rng, started = random.Random(1), 0
    board.load({"Game": "checkers", "Draws": "off"})
    board.to_board, board.to_host = BadWire(1), BadWire(2)
    board.stride_ms = 100  # most of the time is spent waiting to repeat a command
    referee, done = board.table.referee, []
    undo = referee.undo
    board.table.referee.undo = lambda: (undo(), done.append(1))
    while min(board.to_board.faults, board.to_host.faults) < faults:
        board.until(lambda: board.mirror.ready and board.mirror.stamp == referee.journal.stamp(), 600_000)
        assert board.match.game.snapshot() == referee.journal.game.snapshot() and not board.mirror.trouble
        if board.match.winners is not None:
            talk, started = talks.with_tags("new", "any", {"Game": "checkers"}), started + 1
        elif board.match.actions and rng.random() < 0.25:
            talk = talks.command("undo", "any")  # with no stamp, only its id keeps a repeat from acting again
        else:
            talk = talks.command("act", "any", rng.choice(board.match.game.legal()))
        before, count, answer = len(done), referee.journal.count, board.mirror.ask(talk)
        board.until(answer.done, 600_000)
        board.run(500)
        assert len(done) - before <= 1 and (referee.journal.count - count in (-1, 0, 1) or not referee.journal.count)
    assert len(done) > faults / 20 and faults / 1000 < referee.journal.number <= started + 1


def test_a_reboot_in_mid_command_does_it_once_and_the_mirror_follows(board):
    board.load({"Game": "checkers"}, "11-15 22-18")
    board.to_host = lambda data: b""
    answer = board.mirror.ask(talks.command("undo", "any"))
    board.run(100)
    board.table = board.parts.power_on()
    board.to_host = lambda data: data
    board.until(lambda: answer.done() and board.mirror.ready)
    assert "restarted" in str(answer.exception()) and board.match.actions == ["11-15"]


def test_after_unplugging_the_mirror_catches_up_through_undos_and_new_moves(board):
    whole = random_match({"Game": "checkers"}, 1)
    board.load(whole.tags, whole.actions[:40])
    board.to_board = board.to_host = lambda data: b""
    for _ in range(25):
        board.table.referee.undo()
    for _ in range(20):
        board.table.referee.act(board.table.referee.journal.game.legal()[0])
        board.run(400)
    assert not board.mirror.ready
    board.to_board = board.to_host = lambda data: data
    board.until(lambda: board.mirror.ready)
    assert len(board.match.actions) == 35 and board.match.game.snapshot() == board.table.referee.journal.game.snapshot()


def test_a_host_that_never_reads_holds_nothing_up(board):
    board.load({"Game": "checkers"})
    parts = board.parts
    parts.room = 64
    for _ in range(30):
        parts.inbox += seal(0, "ping")
        for _ in range(2):
            parts.down.add("popper")
            parts.run(60)
            parts.down.clear()
            parts.run(60)
    assert board.table.referee.journal.count >= 20 and len(parts.outbox) == 64
    board.until(lambda: board.mirror.stamp == board.table.referee.journal.stamp())


def test_nothing_is_sent_to_a_host_that_has_gone_quiet(board):
    board.parts.run(link.SILENCE_MS + 100)
    board.parts.outbox = b""
    arranging.start(board.table.referee, {"Game": "popper"})
    board.parts.run(1000)
    assert board.parts.outbox == b""


def test_every_line_is_printable_and_bounded_whatever_the_names(board):
    lines = []
    board.to_host = lambda data: (lines.extend(data.splitlines()), data)[1]
    names = {f"Name{seat}": "\x03\n*%" + "🐈" * 16 for seat in range(1, 7)}
    computers = {f"Computer{seat}": "easy" for seat in range(1, 7)}
    board.load({"Game": "catnap", "Players": "6", "Variations": "nap fight"} | names | computers)
    assert board.finish(random.Random(1)).tags.items() >= names.items()
    assert all(len(line) <= LINE_LIMIT and line.decode("ascii").isprintable() and unseal(line) for line in lines)


@given(st.text(st.characters(codec="utf-8")))
def test_any_text_travels_as_one_word(text):
    assert [unquote(word) for word in unseal(seal(quote(text)))] == [text]


WORDS = "any 0 1 -1 99999999999999999999999 % %ff %z Game=catnap Game=popper Name1=%00 Computer1=x"
WORDS += " Computer=easy tap GGG 11-15"


@given(
    st.lists(
        st.tuples(
            st.sampled_from(
                [
                    "tags",
                    "page",
                    "games",
                    "health",
                    "tag",
                    "load",
                    "new",
                    "keep",
                    "seat",
                    "act",
                    "key",
                    "press",
                    "resign",
                    "undo",
                    "hint",
                    "draw",
                    "nonsense",
                ]
            ),
            st.lists(st.sampled_from(WORDS.split()), max_size=3),
        ),
        max_size=25,
    )
)
def test_every_command_gets_an_answer_whatever_its_words(tmp_path_factory, commands):
    board = BenchBoard(tmp_path_factory.mktemp("board"))
    for verb, words in commands:
        for stamp in ((), ("any",)):
            answer = board.mirror.ask(talks.command(verb, *stamp, *words))
            board.until(answer.done, 3000)
            assert "stopped answering" not in str(answer.exception())


def test_a_stale_command_is_refused(board):
    board.load({"Game": "checkers"})
    stamp = board.mirror.stamp
    board.make("11-15")
    with pytest.raises(talks.Refusal, match="moved on"):
        board.ask(talks.command("undo", stamp))


@pytest.mark.parametrize(("protocol", "advice"), [(1, "flash"), (3, "Update Pawboard here")])
def test_with_another_protocol_it_says_which_end_to_update(board, monkeypatch, protocol, advice):
    monkeypatch.setattr(link, "PROTOCOL", protocol)
    board.mirror.reset()
    board.until(lambda: board.mirror.trouble)
    assert advice in board.mirror.trouble and not board.mirror.ready


def test_past_games_are_collected_once_each(tmp_path, monkeypatch):
    board, library, saves = BenchBoard(tmp_path), Library(), []
    played = [
        random_match({"Game": name, "Players": "3"}, 1, length)
        for name, length in (("popper", 999), ("catnap", 50), ("checkers", 5))
    ]
    for match in played:
        board.load(match.tags, match.actions)
    monkeypatch.setattr(os, "fsync", saves.append)
    for _ in range(2):
        BenchBoard(tmp_path, library=library).run(3000)
    assert [match.actions for _, match in library.games()] == [match.actions for match in reversed(played)]
    assert len(saves) == 3


def test_a_second_host_that_begins_with_the_same_id_is_obeyed(board):
    def replies(*lines):
        board.parts.inbox, board.parts.outbox = b"".join(seal(*line.split()) for line in lines), b""
        board.parts.run(300)
        return [
            unseal(line)[:2] for line in board.parts.outbox.splitlines() if line.startswith((b"ok", b"no ", b"who"))
        ]

    for line in ("1 hello", "2 tag Game=checkers", "3 new any", "1 hello", "2 act any 11-15", "3 act any 22-18"):
        assert replies(line) == [["ok", line[0]]]
    assert board.table.referee.journal.count == 2
    assert replies("3 undo any") == [["who", "3"]], "another command under the last id must not get its ok"


@pytest.mark.parametrize(
    "line",
    [
        "at x",
        "at 1.1.zz.- 0 1 0",
        "at 9.3.0.- 0 1 0 :",
        "lights standard zz",
        "lights standard 00",
        "ask a",
        "note %ff",
    ],
)
def test_no_line_from_a_board_ends_the_link(board, line):
    board.load({"Game": "checkers"}, "11-15")
    board.mirror.feed(seal(*line.split()))
    board.run(3000)
    board.order("act", "22-18")
    assert board.match.actions == ["11-15", "22-18"] and len(board.mirror.cells) == 67


@pytest.mark.parametrize(
    "tags", [{"FEN": "B:W18:B1"}, {"Result": "x", "Pawboard": "9", "Black": "]", "GameType": "20"}]
)
def test_tags_that_belong_elsewhere_do_not_stop_a_game_being_kept(tmp_path, tags):
    library = Library()
    board = BenchBoard(tmp_path, library=library)
    board.load({"Game": "catnap", "Players": "2"} | tags, "d6 d1")
    assert [match.actions for _, match in library.games()] == [["d6", "d1"]] and not board.mirror.trouble


def test_the_most_tags_that_the_board_takes_outlive_a_restart(board):
    tags = {"Game": "checkers"} | {f"T{a}{b}": "x" * 80 for a in "abcdefghi" for b in "abcde"}
    board.load(tags, "11-15")
    board.power_cycle()
    assert board.mirror.note == "" and tags.items() <= board.match.tags.items() and board.match.actions == ["11-15"]


@pytest.mark.parametrize("interruption", ["silence", "another host", "power cut", "an illegal action"])
def test_loading_a_game_is_all_or_nothing(board, interruption):
    board.load({"Game": "checkers"}, "11-15")
    loaded = random_match({"Game": "popper"}, 1, 40)
    board.ask(talks.with_tags("new", "any", loaded.tags, "loading"))
    board.ask(talks.command("load", *loaded.actions[:16]))
    if interruption == "silence":
        board.parts.run(link.SILENCE_MS + 100)
    elif interruption == "power cut":
        board.power_cycle()
    elif interruption == "another host":
        board.mirror.reset()
    else:
        with pytest.raises(talks.Refusal):
            board.ask(talks.command("load", "1-2"))
    board.until(lambda: board.mirror.ready and board.mirror.stage == "choose")
    board.make("22-18")
    assert board.match.actions == ["11-15", "22-18"]


def test_a_board_that_is_slower_than_the_hellos_is_still_greeted(tmp_path):
    """Each hello makes it say where it is before it answers, and here that takes longer than a repeat does."""
    board, mirror = PretendBoard(str(tmp_path)), Mirror()
    board_link = Loop(board).link
    said = []
    board.write = lambda data: said.append(data) or len(data)
    for tick in range(400):
        hello = mirror.poll(tick / 10)
        board.read = lambda hello=hello: hello
        board_link.listen()
        board.read = bytes
        while board_link.listen():
            pass
        if tick % 3 == 0:
            board_link.speak()
        while said:
            mirror.feed(said.pop(0))
        if mirror.greeting:
            break
    assert mirror.greeting


@pytest.mark.parametrize("game", ["checkers", "popper"])
@pytest.mark.parametrize(
    "tag",
    ["Result=0-1", "result=1-0", "Fen=W:W18:B1", "fen=x", "Ending=draw", "GameType=20", "mustjump=x", "game=catnap"],
)
def test_a_tag_that_the_board_ignores_changes_nothing_in_the_record(tmp_path, game, tag):
    name, value = tag.split("=")
    played = random_match({"Game": game}, 1, 5)
    BenchBoard(tmp_path, library=Library()).load(played.tags | {name: value}, played.actions)
    ((_, kept),) = Library().games()
    assert (kept.game.report(), kept.winners) == (played.game.report(), None)
    assert kept.tags[f"Ignored_{name}"] == value


def test_a_lost_line_is_mended_while_someone_keeps_clicking(board):
    board.load({"Game": "checkers"})
    board.to_host = lambda data: b""
    board.table.referee.act("11-15")
    board.run(100)
    board.to_host = lambda data: data
    for _ in range(8):
        board.mirror.ask(talks.command("act", board.mirror.stamp, "9-13"))
        board.run(200)
    assert board.match.actions == ["11-15"]


def test_a_command_that_is_too_long_for_a_line_is_refused(board):
    with pytest.raises(talks.Refusal, match="too long"):
        board.order("resign", "1" * 5000)


def test_a_load_outlasts_a_step_of_several_seconds(board):
    answer = board.mirror.ask(talks.load("any", {"Game": "checkers"}, ["11-15"]))
    while not board.table.referee.draft:
        board.run(20)
    board.parts.now += 6000
    board.seconds += 6
    board.parts.inbox += board.mirror.poll(board.seconds)
    board.until(lambda: answer.done() and board.mirror.ready)
    assert answer.exception() is None and board.match.actions == ["11-15"]
