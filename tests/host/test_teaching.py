"""Every lesson and paragraph, against every set of options."""

import itertools
import re

import pytest

from pawboard import Match
from pawboard.api import scene
from pawboard.art import art_of
from pawrules import catalogue
from tools import random_match

FLAGS = [" ".join(some) for size in range(4) for some in itertools.combinations(("nap", "fight", "mommy"), size)]
CATNAP = [
    {"Game": "catnap", "Players": players, "Variations": flags, "PileUp": pile_up, "NapLimit": "3"}
    for flags in [*FLAGS, "lives"]
    for players, pile_up in itertools.product("24", ("on", "off"))
]
BOWLS = [
    {"Game": game, "MustJump": must, "Draws": draws}
    for game, must, draws in itertools.product(("popper", "checkers"), ("on", "off"), ("on", "off"))
]


def untrue(tags):
    """What must not be spoken of with these options."""
    flags = tags.get("Variations", "").split()
    is_catnap = tags["Game"] == "catnap"
    when = {
        r"token|\bcard|gets 5|\bpays?\b": "lives" in flags,
        r"twin|Penny|Peter|busy|miss": "mommy" in flags,
        r"Granny": "mommy" not in flags,
        r"\blife|\blives": "lives" not in flags,
        r"\bnap|\bpot\b|[Ss]leep": "nap" not in flags,
        r"[Ff]ight": "fight" not in flags,
        r"With two cats": tags.get("Players") != "2",
        r"turns pile up": tags.get("PileUp") != "on",
        r"do not pile up": tags.get("PileUp") != "off",
        r"\b16\b": is_catnap,
        r"(also|or) stop|never have to|can jump again": tags.get("MustJump") == "on",
        r"must (jump|go on|keep)|you must": tags.get("MustJump") == "off",
        r"it is a draw": tags.get("Draws") == "off",
        r"never ends in a draw": tags.get("Draws") == "on",
        r"\bdie\b|dice|popper": tags["Game"] == "checkers",
    }
    return "|".join(words for words, is_untrue in when.items() if is_untrue)


@pytest.mark.parametrize("tags", CATNAP + BOWLS, ids=lambda tags: "-".join(tags.values()))
def test_nothing_is_taught_that_the_options_have_changed(tags):
    art, match = art_of(Match(tags)), Match(tags)
    told = {line for _, lines in art.rules() for line in lines} | set(art.help())
    rules = len(told)
    for action in random_match(tags, 1, 250).actions:
        told |= {words for _, words in scene.question_lessons(match)}
        match.apply(action)
        told |= {words for _, words in scene.last_step(match)["lessons"]}
    assert len(told) > rules + 1
    assert [line for line in told if re.search(untrue(tags), line)] == []


def test_a_landings_lesson_fits_the_cat_that_was_landed_on():
    seen = set()
    for seed in range(6):
        whole = random_match({"Game": "catnap", "Players": "4"}, seed)
        for number, events in enumerate(whole.events):
            landed = [event.square for event in events if event.kind == "landed"]
            if len(landed) == 1:
                is_busy = whole.game.house.busy(landed[0])
                lessons = " ".join(words for _, words in scene.last_step(whole.upto(number + 1))["lessons"])
                assert ("pays 3" in lessons) == is_busy
                seen.add(is_busy)
    assert seen == {True, False}


def test_the_lost_dies_lesson_names_kings_and_no_nap_limit_is_put_down_to_the_printed_rules():
    assert "kings" in art_of(Match({"Game": "popper"})).lessons()["lost"]
    assert not any("printed" in option.words for option in catalogue.manifest("catnap").options)
