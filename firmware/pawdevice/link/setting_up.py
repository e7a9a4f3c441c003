"""The commands with which a host sets a game or the board up. A Pico has this module loaded only while it obeys one."""

from pawdevice.table import stages
from pawdevice.table.stages import Refused
from pawdevice.wire import TAG_LENGTH, TAG_LIMIT, read_tags
from pawrules.catalogue import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.referee import Referee
    from pawdevice.table.table import Table

_BESIDE_A_GAME, _ALL_TAGS = 600, 4000  # letters


def obey(table: "Table", verb: str, words: list[str], tags: dict[str, str]) -> None:
    """`tags` are those that have been gathered. `words` come after the stamp, for a command that needs one."""
    if verb == "tag":
        _gather(table, tags, words)
    elif verb == "real" and words[1:2] == ["pieces"]:
        _use_real_pieces(table, words[2] == "on")
    elif verb == "real" and words[0] == "dice":
        _use_real_dice(table, words[1])
    elif verb in ("shine", "map"):
        from pawdevice.link import mapping

        if verb == "map":
            mapping.store(table, tags)
        elif words:
            mapping.shine(table, int(words[0]), int(words[1]))
        elif table.menu and table.menu.raw:
            table.close_menu()
    elif verb in ("seat", "resign", "draw"):
        _change_seats(table.referee, verb, words, tags)
    elif verb == "keep":
        load("pawdevice.table.keeping:keep")(table.referee, tags)
    elif verb == "forget":
        load("pawdevice.table.keeping:forget")(table.referee, tags.get("Title", ""))
    else:
        _arrange(table.referee, verb, words, tags)


def _arrange(referee: "Referee", verb: str, words: list[str], tags: dict[str, str]) -> None:
    from pawdevice.table import arranging

    if verb == "new":
        begin = arranging.begin_loading if words == ["loading"] else arranging.start
        begin(referee, {name: value for name, value in tags.items() if value})
    elif verb == "load":
        arranging.load(referee, words)
    else:
        raise Refused(f"the board does not know {' '.join([verb] + words)[:40]}")


def _change_seats(referee: "Referee", verb: str, words: list[str], tags: dict[str, str]) -> None:
    from pawdevice.table import seating

    if verb == "seat":
        seating.change_players(referee, tags)
    elif verb == "resign":
        seating.resign(referee, int(words[0]))
    else:
        seating.agree_draw(referee)


def _gather(table: "Table", gathered: dict[str, str], words: list[str]) -> None:
    """
    Add some tags to those that have been gathered. With no words, begin again.
    Long ones are those of another game, and may not fit beside the one in play. So that is put aside for them.
    """
    referee = table.referee
    was_aside, referee.awaits_tags = referee.awaits_tags, False
    if not words:
        gathered.clear()
    if any(len(word) > TAG_LENGTH for word in words):
        raise Refused(f"a tag's word has at most {TAG_LENGTH} bytes")
    length = sum([len(text) for text in list(gathered.values()) + words])
    are_long = length > _BESIDE_A_GAME or any("+=" in word for word in words)
    if are_long and not was_aside:
        referee.park(for_a_menu=True)
        table.clear_away()
    given = read_tags(words, dict(gathered))
    if len(given) > TAG_LIMIT or length > _ALL_TAGS:
        raise Refused(f"a game has at most {TAG_LIMIT} tags, with {_ALL_TAGS} letters in all")
    if not all(name.isalpha() or name[:-1].isalpha() for name in given):
        raise Refused("a tag's name is letters, and perhaps a digit")
    gathered.update(given)
    referee.awaits_tags = are_long or (was_aside and bool(words))


def _use_real_dice(table: "Table", on_or_off: str) -> None:
    table.make_room()
    table.referee.store_setting("real_dice", on_or_off == "on")
    table.follow_settings()


def _use_real_pieces(table: "Table", on: bool) -> None:
    """A page says this whenever it opens, so it must disturb neither a menu nor a move that has been begun."""
    table.referee.host_has_pieces = on
    is_waiting = table.referee.stage in (stages.SETUP, stages.HAND)
    if is_waiting and not table.menu and not table.referee.waits_for_hands():
        table.follow_settings()
    table.changed()
