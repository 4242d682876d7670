"""Missing files and reused ids never change the figures silently."""

import io

import pytest

from app.cli import questions
from app.records import schema
from tests.pieces.table import listed
from tests.records.filing import recorded

BY_NAME = "{id_from: name}"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("1 2 3 5 6", "5 pictures"),
        ("A_front A_back B_back C_front D_front D_back", "`B` has 1 of its 2 views"),
        ("A/1 A/2 B/3 C/5 D/7 D/8", "`B` has 1 of its 2 views"),
    ],
)
def test_missing_file_without_id_from_is_refused(table, names, cause):
    result = table.detect(dict.fromkeys(names.split(), "."), pieces="2")
    assert (result.status, cause in result.err, "id_from" in result.err) == (2, True, True)
    assert recorded(schema.runs) == []


@pytest.mark.parametrize(("typed", "first_inspections"), [("maybe\ny\n", 2), ("n\n", 1), ("", 1)])
def test_operator_is_asked_about_a_reused_id(table, monkeypatch, typed, first_inspections):
    table.detect({"A": "x"}, pieces=BY_NAME)
    monkeypatch.setattr(questions, "is_interactive", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    result = table.detect({"A": "x", "B": "."}, pieces=BY_NAME)
    assert "DHU: A." in result.err
    assert (result.json["figures"]["pieces"], result.json["figures"]["defects"]) == (
        first_inspections,
        first_inspections - 1,
    )


def test_without_a_terminal_the_reused_id_and_its_option_are_named(table):
    table.detect({"A": "x"}, pieces=BY_NAME)
    assert "DHU: A. For new pieces, use --new-pieces" in table.detect({"A": "x"}, pieces=BY_NAME).err
    result = table.detect({"A": "x"}, "--new-pieces", pieces=BY_NAME)
    assert (listed(result.json, "recheck"), "DHU" in result.err) == ([(False,)], False)
