"""One source, two Pythons; and the public vectors on each."""

import json
import sys

import pytest

from pawboard import parse_records
from pawrules.games import BUILT_IN, KINDS
from tools import json_lines, micro, pawboard

WITH_VECTORS = [name for name in BUILT_IN + KINDS if name != "chess"]


def test_seeded_games_are_identical(micropython):
    theirs = micro("random_games.py").splitlines()
    assert len(theirs) == 100 and theirs == micro("random_games.py", python=sys.executable).splitlines()


def agree(cases, reports):
    assert len(cases) == len(reports) > 50
    for case, report in zip(cases, reports):
        report["legal"] = sorted(report["legal"])
        expected = case["expect"] | {"legal": sorted(case["expect"]["legal"])}
        assert {field: report[field] for field in expected} == expected, case["record"]


@pytest.mark.parametrize("name", WITH_VECTORS)
def test_the_vectors_agree_with_the_command(shared, name):
    cases = json_lines((shared / f"vectors/{name}.jsonl").read_text())
    records = "\n".join(case["record"] for case in cases)
    agree(cases, json_lines(pawboard("referee", "-", "--json", input=records).stdout))


@pytest.mark.parametrize("name", WITH_VECTORS)
def test_the_vectors_agree_under_micropython(shared, micropython, name):
    cases = json_lines((shared / f"vectors/{name}.jsonl").read_text())
    records = [next(parse_records(case["record"])) for case in cases]
    given = "\n".join(json.dumps([record.tags, record.actions]) for record in records)
    agree(cases, json_lines(micro("judge.py", given=given)))
