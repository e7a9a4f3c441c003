"""Messages within messages, which a Pico renders on a small stack."""

import inspect

from pawrules.words import ID_KEY, in_colours, in_other_colours, joined, msg, plain_form, render, sentence
from tools import micro


def test_a_message_within_others_takes_no_more_of_the_stack_than_one_by_itself():
    depths = []

    def note_the_depth(_):
        depths.append(len(inspect.stack(0)))

    word = msg("Undo")
    render(word, note_the_depth)
    assert render(joined([joined([word, "a"], ", "), "b"], "; "), note_the_depth) == "Undo, a; b"
    assert depths[1] == depths[0]


def test_converting_a_message_reaches_every_part_and_leaves_the_message_as_it_was():
    colour = in_colours(msg("Green"), msg("Blue"))
    call = sentence(joined([colour, "x"], "/"))
    parts = plain_form([call])[0]["text"]["parts"]
    assert parts == [{ID_KEY: colour.id}, "x"]
    assert in_other_colours(call) == "Blue/x."
    assert call.values["text"].values["parts"][0] is colour


def test_micropython_reads_a_messages_english_once_and_keeps_it_for_that_message_alone(micropython):
    assert micro("rendering.py").splitlines() == ["Ann starts.", "Ann empieza.", "Ann starts.", "Bo starts.", "2"]
