"""`detect` on pieces, from picture files and from a camera."""

import csv
import json
import os
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from app import pipeline
from app.config import load_recipe
from app.events import Controls, Inspected, Trigger
from app.inspection import Job, inspect
from app.pieces import views
from app.pieces.rules import PieceRules
from app.records.database import opened
from app.records.history import Search
from app.records.piece_history import find_pieces
from app.roll.record import RollDetails
from app.setup import set_up
from app.sources.catalogue import find_sources
from app.sources.frames import Frame, Item
from app.station import Station
from tests.inputs.stills import detect
from tests.pieces.table import listed, view
from tests.support import loomsight
from tests.window.media import Media, serving


def on_record():
    with opened() as connection:
        return find_pieces(connection, Search()).summary


def test_200_pieces_of_which_15_carry_60_defects(table):
    pieces = ["xxxx"] * 15 + ["...."] * 185
    random.Random(1).shuffle(pieces)
    ran = table.detect("".join(pieces), "--save", "none", pieces="4")
    figures = ran.json["figures"]
    assert (ran.status, figures["pieces"], figures["defects"], figures["rework"]) == (0, 200, 60, 15)
    assert (figures["dhu"], figures["defective_percent"]) == (30, 7.5)

    repaired = table.detect("...." * 13 + "x... ..xx", "--recheck", "--save", "none", pieces="4")
    assert listed(repaired.json) == ["pass"] * 13 + ["rework"] * 2
    summary = on_record()
    assert (summary.figures.dhu, summary.figures.defective_percent, summary.figures.rechecks) == (30, 7.5, 15)
    assert summary.pareto == {"tear": 60}


def test_views_are_gathered_into_pieces_and_each_gets_its_verdict(table):
    details = "--piece", "A1", "--style", "Oxford", "--line", "3", "--shift", "night"
    ran = table.detect(".. .x xx", *details, pieces="{views: 2, reject_from: 2}")
    assert listed(ran.json, "id", "verdict", "defects") == [("A1", "pass", 0), ("", "rework", 1), ("", "reject", 2)]
    assert set(listed(ran.json, "style", "line", "shift")) == {("Oxford", "3", "night")}
    assert [item["piece"] for item in ran.json["items"]] == [1, 1, 2, 2, 3, 3]
    with Path(ran.json["run_dir"], "defects.csv").open(encoding="utf-8-sig") as file:
        assert [row["piece"] for row in csv.DictReader(file)] == ["2", "3", "3"]


def test_a_class_is_rejected_by_the_name_that_the_operator_reads(table):
    ran = table.detect("x.", pieces="{reject: [rip]}\nclasses: [rip, oil]")
    assert (listed(ran.json), ran.json["piece_rules"]["reject"]) == (["reject", "pass"], ["tear"])


def test_the_summary_gives_the_figures(table):
    ran = loomsight("detect", table.folder("x..."), "--cfg", table.recipe("yes"))
    assert "4 pieces, DHU 25.0, 25.0% defective: 3 pass, 1 rework, 0 reject" in ran.out


def test_a_piece_with_a_view_that_was_not_inspected_never_passes(table):
    ran = table.detect("?. .. .# x? ?? .?", pieces="2")
    assert listed(ran.json) == ["incomplete", "pass", "incomplete", "rework", "incomplete", "incomplete"]
    assert listed(ran.json, "views_missed") == [(1,), (0,), (1,), (1,), (2,), (1,)]
    assert (ran.status, ran.json["figures"]["pieces"], ran.json["figures"]["incomplete"]) == (1, 2, 4)
    ran = table.detect(".", pieces="2")
    assert ran.json["failed"] == [{"source": "piece #1", "reason": "1 of its 2 views is missing"}]


@pytest.mark.parametrize(("id_from", "between"), [("name", "_"), ("folder", "/")])
def test_with_ids_from_the_files_a_missing_or_spare_picture_affects_its_own_piece_alone(table, id_from, between):
    pieces = {"A1": ".", "A2": "..", "A3": "..x", "A4": "..?", "A5": "..."}
    marks = {f"{name}{between}{n}": mark for name, marks in pieces.items() for n, mark in enumerate(marks)}
    ran = table.detect(marks, pieces=f"{{views: 2, id_from: {id_from}}}")
    verdicts = "incomplete", "pass", "rework", "incomplete", "pass"
    assert listed(ran.json, "id", "verdict") == list(zip(pieces, verdicts, strict=True))


def test_an_id_that_was_judged_before_is_a_recheck_within_its_style(table):
    turns = ("?", "Oxford"), ("x", "Oxford"), (".", "Oxford"), (".", "Polo")
    runs = [table.detect(mark, "--piece", "A1", "--style", style).json for mark, style in turns]
    assert [listed(each, "recheck") for each in runs] == [[(False,)], [(False,)], [(True,)], [(False,)]]
    assert {style: each.dhu for style, each in on_record().groups["style"].items()} == {"Oxford": 100, "Polo": 0}


def test_recheck_without_pieces_is_refused(table):
    ran = table.detect(".", "--recheck", pieces="no")
    assert (ran.status, "--recheck is for pieces" in ran.err) == (2, True)


def test_a_video_is_moving_cloth_whatever_the_recipe_says(table, tmp_path_factory):
    video, recipe = Media(tmp_path_factory.mktemp("media")).video, table.recipe("2")
    alone = detect(video, "--cfg", recipe, "--save", "none")
    assert (alone.status, "pieces" in alone.json, alone.json["items"][0]["frames"] > 1) == (0, False, True)
    mixed = detect(video, table.folder(".."), "--cfg", recipe)
    assert (mixed.status, listed(mixed.json), "a run of its own" in mixed.err) == (1, ["pass"], True)


def job_of(table, source, pieces):
    return Job(find_sources([str(source)]), set_up(load_recipe(table.recipe(pieces)), "cpu"), table.root / "runs")


def results_of(table):
    return json.loads(next(table.root.glob("runs/*/results.json")).read_bytes())


@pytest.mark.parametrize("pieces", ["50", "{id_from: folder}"])
def test_a_stop_leaves_the_piece_in_hand_incomplete(table, pieces, monkeypatch):
    monkeypatch.setattr(pipeline, "MOST_FRAMES_AHEAD", 8)  # with many cores, all would be read before the stop
    controls = Controls()
    for event in inspect(job_of(table, table.folder("." * 100), pieces), controls):
        if isinstance(event, Inspected):
            controls.stopped.set()
    assert listed(results_of(table))[-1] == "incomplete"


def test_a_run_that_breaks_off_leaves_the_piece_in_hand_incomplete(table):
    events = inspect(job_of(table, table.folder("...."), "2"))
    seen = (event for event in events if isinstance(event, Inspected))
    for _ in range(3):
        next(seen)
    events.close()
    assert listed(results_of(table)) == ["pass", "incomplete"]


def test_a_picture_that_comes_long_after_the_trigger_is_no_view(table):
    controls, late = Controls(), Trigger(RollDetails()).at - 2 * views.MOST_DELAY_SECONDS
    controls.triggers.append(Trigger(RollDetails(), at=late))
    with serving([view(False)]) as camera:
        for event in inspect(job_of(table, camera.url, "1"), controls):
            if getattr(event, "answers", False):
                controls.stopped.set()
    results = results_of(table)
    assert (listed(results), "in time" in results["failed"][0]["reason"]) == (["incomplete"], True)


def test_a_frame_that_was_captured_before_the_trigger_is_no_view_however_late_it_comes():
    controls, item, trigger = Controls(), Item("camera 0", "live"), Trigger(RollDetails())
    controls.triggers.append(trigger)
    frames = [Frame(item, lambda: view(False), 1, n, n, captured=trigger.at + n - 1.5) for n in range(3)]
    camera = SimpleNamespace(name=item.source, arrivals=lambda _: frames)
    taken = views.shots([camera], PieceRules(), trigger, Station(), controls)
    assert [isinstance(frame, views.Shot) for frame in taken] == [False, False, True]


@pytest.fixture
def typed(monkeypatch):
    """Standard input, as a pipe that holds these bytes."""
    monkeypatch.setattr(views, "MOST_DELAY_SECONDS", 90)
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin, os.fdopen(writing, "wb") as keys:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield lambda text: (keys.write(text), keys.close())


def test_each_line_of_input_takes_a_view_from_a_camera(table, typed):
    typed("衫1\r\n\r\nA2\n".encode())
    with serving([view(True)]) as camera:
        ran = loomsight("detect", camera.url, "--cfg", table.recipe("2"), "--out", table.root / "runs")
    assert "Piece 衫1: rework, 2 defects\n" in ran.out
    results = results_of(table)
    assert (ran.status, listed(results, "id", "views_missed")) == (1, [("衫1", 0), ("A2", 1)])
    assert all(Path(item["source"]).is_file() for item in results["items"])


@pytest.mark.parametrize(("options", "files"), [((), 0), (("--save", "all"), 2)])
def test_a_camera_s_sound_views_are_saved_only_on_request(table, typed, options, files):
    typed(b"\n")
    with serving([view(False)]) as camera:
        ran = detect(camera.url, "--cfg", table.recipe("1"), *options)
    assert (ran.status, listed(ran.json)) == (0, ["pass"])
    assert len(list(Path(ran.json["run_dir"]).rglob("*.jpg"))) == files


def test_a_camera_without_a_trigger_has_inspected_nothing(table, typed):
    typed(b"")
    with serving([view(False)]) as camera:
        ran = detect(camera.url, "--cfg", table.recipe("1"))
    assert (ran.status, ran.json["pieces"], ran.json["figures"]["dhu"]) == (1, [], None)
