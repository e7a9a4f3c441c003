"""
How a run of the loop begins: at power-on, after a fresh start, or after an error.
A Pico has this module loaded only at those moments.
"""

from pawdevice.entries import action_of
from pawdevice.store import recovery
from pawdevice.store.handover import Handover, take_from
from pawdevice.table import stages
from pawdevice.views import view_of
from pawrules import catalogue
from pawrules.words import joined, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.controls import Controls
    from pawdevice.link.port import Link
    from pawdevice.table.table import Table

_RECALLED = 5  # actions that are looked at again, to find the last move


def last_handover(parts: "Parts") -> Handover:
    return take_from(parts.files) or Handover()


def resume(table: "Table", controls: "Controls", link: "Link", kept: Handover | None) -> None:
    """Take up the stored game, or go on with what a fresh start has interrupted."""
    _go_on_from(kept or Handover(), table, controls, link)
    if kept:
        kept.forget()


def _go_on_from(kept: Handover, table: "Table", controls: "Controls", link: "Link") -> None:
    referee, problems, owed, opening = table.referee, table.settings.problems, kept.owed, kept.opening
    coming = kept.tags if kept.is_coming else None
    catalogue.SET_ASIDE.update(kept.set_aside)
    referee.journal.parked_as, referee.loader.player_has_failed = kept.snapshot, kept.player_has_failed
    referee.host_has_pieces, table.is_paused = kept.host_has_pieces, kept.is_paused
    for control, memory in zip(reversed(controls.all), reversed(kept.controls)):  # the first may have come or gone
        control.recall(memory)
    controls.tell_what_they_can_do()
    note = recovery.resume(referee.journal) or kept.note
    if problems and not kept.is_a_restart:
        note = joined([note, msg("Settings, {problem}. The default is used.", problem=problems[0])])
    table.outbox.say(note)
    if coming is None and not kept.opening:
        _take_up_the_game(table, kept.stage)
    else:
        referee.stage, referee.parked_at = stages.LOADING, kept.stage  # the stored game stays aside
        table.ask_afresh()
    controls.follow()
    if kept.link:
        link.recall(kept.link, kept.tags)
    if link.has_unfinished_command():
        return
    if coming is not None:
        from pawdevice.table.arranging import start

        table.pending = lambda: start(referee, coming)
    elif opening:
        table.pending = lambda: table.go_to(opening)
    elif owed:
        table.pending = lambda: table.undo_or_hint(owed)
    elif not kept.is_a_restart:
        has_a_board = table.picture().board or referee.journal.files.names("boards")  # with lights of its own
        menus = ["just_dice"] if table.settings["light_map"] == [] and not has_a_board else []
        menus += [control.first_menu for control in controls.all if control.first_menu]
        for menu in menus[-1:]:  # the popper's comes last, and wins
            table.go_to(menu)


def _take_up_the_game(table: "Table", was_at: str) -> None:
    """Go on with the stored game, if there is one. `was_at` is its stage, if that is known."""
    referee, waits = table.referee, False
    if referee.journal.playable():
        referee.take_view()
        referee.enter(stages.SETUP if was_at in ("", stages.SETUP) and not referee.journal.count else stages.IN_PLAY)
        waits = _mark_the_last_move(table)
    if was_at == stages.HAND or (waits and not was_at):
        referee.wait_for_hand()
    elif waits:
        table.trail.pieces_moved()
    table.ask_afresh()


def _mark_the_last_move(table: "Table") -> bool:
    """Play the last few actions again on a copy of the game. Returns whether the last one waits for a hand."""
    referee, waits = table.referee, False
    game, entries = referee.journal.recent(_RECALLED)
    view = referee.fitted(view_of(game, referee.journal.tags))
    for entry in entries:
        waits = table.trail.add(view, referee.apply_to(view, action_of(entry), game.apply))
    return waits
