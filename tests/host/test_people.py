"""People, standings and a fair game, from the records alone."""

import itertools
from datetime import date

import pytest

from pawboard import Match, parse_records, replay, write_record
from pawboard.api import family
from pawboard.records.library import Library
from pawboard.records.listing import head_start_of
from pawrules import BadOption, catalogue
from pawrules.games import BUILT_IN
from tools import json_lines, pawboard

NUMBERS = itertools.count(1)


def played(first, second, result, game="checkers", **tags):
    number = next(NUMBERS)
    usual = {"Id": f"{number:012x}", "Date": f"{date.today():%Y.%m.%d}", "Time": f"{number:08}"}
    tags = {name: value for name, value in (usual | tags).items() if value}
    action = Match({"Game": game} | tags).game.legal()[0]
    results = {"first": "resign2", "second": "resign1", "draw": "draw", "open": "-"}
    return Library().take_in(Match({"Game": game, "Name1": first, "Name2": second} | tags, [action], results[result]))[
        0
    ]


def standings():
    lines = json_lines(pawboard("games", "standings", "--json").stdout)
    return {line["name"]: (line["played"], line["won"], line["drawn"]) for line in lines}


def test_case_spaces_and_accents_make_no_new_person_and_a_merge_can_be_undone():
    played("Zoë", "Dad", "first")
    played(" zoe\u0308 ", "Papa", "draw")
    played("ZOË", "Dad", "second", Computer2="easy")
    played("Zoë", "Dad", "open")
    apart = {"Zoë": (3, 1, 1), "Dad": (1, 0, 0), "Papa": (1, 0, 1)}
    assert standings() == apart
    pawboard("games", "merge", "papa", "Dad")
    assert standings() == {"Zoë": (3, 1, 1), "Dad": (2, 0, 1)}
    assert "two different people" in pawboard("games", "merge", "Dad", "Papa", status=1).stderr
    pawboard("games", "unmerge", "Papa")
    assert standings() == apart


def test_the_page_has_the_family_its_streaks_its_month_and_what_a_game_changed():
    played("Ann", "Bo", "second", Date="2001.01.01")
    played("Ann", "Bo", "first")
    last = played("Bo", "Ann", "second")
    played("Tinsley", "Chinook", "first", Id="")
    library = Library()
    whole = family.standings(library, this_month=False, with_imported=False)
    assert whole["tables"] == [{"title": "Checkers", "rows": [("Ann", [3, 2, 0, 2, 2]), ("Bo", [3, 1, 0, 0, 1])]}]
    assert whole["leads"] == ["Ann leads Bo, 2 to 1."] and whole["race"]["wins"] == [[0, 0, 1, 2], [0, 1, 1, 1]]
    assert whole["headline"] == "Ann leads this month, with 2 wins."
    assert family.standings(library, this_month=True, with_imported=False)["leads"] == ["Ann leads Bo, 2 to 0."]
    assert "Tinsley" in family.standings(library, this_month=False, with_imported=True)["names"]
    assert family.changed_by(library, last) == [
        "Ann has now won 2 of 3 at this game.",
        "That is 2 in a row!",
        "Ann leads Bo, 2 to 1.",
    ]
    library.removed.mark(last, True)
    assert family.standings(library, False, False)["leads"] == ["Bo and Ann are level, 1 to 1."]


def test_the_suggested_head_start_grows_with_losses_and_counts_those_that_were_given():
    def suggested():
        return family.fair(Library(), "chess", ["kit", "Mum"])["steps"]

    assert suggested() == []
    steps = []
    for _ in range(5):
        played("Mum", "Kit", "first", "chess")
        steps.append(suggested()[0])
    assert steps == sorted(steps) and 0 < steps[0] < steps[-1] and suggested()[1] == 0
    for result in ("first", "second") * 5:
        played("Kit", "Mum", result, "chess", HeadStart="4 0")
    assert suggested() in ([4, 0], [3, 0])
    assert family.people(Library())[0] == {
        "name": "Kit",
        "usual": {"chess": {"seat": 1, "head_start": 4, "coach": False}},
    }


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("seat", [1, 2])
def test_each_step_puts_its_seat_further_ahead_and_stays_in_the_record(name, seat):
    manifest = catalogue.manifest(name)
    option, leads = head_start_of(manifest), []
    for step in range(len(option.scores) + 1):
        match = Match(manifest.first_tags() | {option.tag: f"{step} 0" if seat == 1 else f"0 {step}"})
        leads.append(match.game.scores()[seat - 1] - match.game.scores()[2 - seat])
        again = replay(next(parse_records(write_record(match))))
        assert again.game.snapshot() == match.game.snapshot() and again.tags[option.tag] == match.tags[option.tag]
    assert leads == sorted(set(leads)) and leads[0] == 0 and list(option.scores) == sorted(option.scores)
    with pytest.raises(BadOption, match="no seat 3"):
        Match(manifest.first_tags() | {option.tag: "0 0 1"})
