"""What earlier releases stored still opens whole. A `format-N` folder holds a station's files, and never changes."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.config import load_recipe
from app.engine.model_folder import ModelInfo, ScreeningThresholds
from app.errors import RecordError
from app.paths import database_file
from app.pieces.rules import PieceRules
from app.plant.rules import SignalRule
from app.records import database, history, schema
from app.records.piece_history import find_pieces
from app.records.pieces import piece_rows
from app.records.reviews import log_of
from app.records.rolls import load_roll
from app.roll.assessment import assess
from app.roll.record import RollDetails
from app.roll.rules import Limit, Rules
from app.station import load_station
from app.teach.storage import load_cloth
from models.variants import Architecture, build
from tests.teach.cloths import Bolt

STORED = Path(__file__).parent
NEXT_FORMAT = str(int(schema.FORMAT) + 1)


@pytest.fixture(params=range(1, int(NEXT_FORMAT)))
def stored(request):
    folder = STORED / f"format-{request.param}"
    shutil.copyfile(folder / "records.sqlite", database_file())
    return folder


def the_roll(connection):
    (roll_id,) = history.rolls_of_lot(connection, "批次 7")
    return assess(load_roll(connection, roll_id))


def test_a_record_gives_its_roll_its_reviews_and_its_grade(stored):
    with database.opened() as connection:
        roll = the_roll(connection)
        log = [(line.who, line.what) for line in log_of(connection, roll.roll.id, {})]
        pareto = history.pareto_of(connection, history.Search())
    assert roll.roll.details == RollDetails("R-1", "Twill", "批次 7", "14", "night", "op-1")
    assert [(each.entry.class_name, each.entry.state, each.points) for each in roll.placed] == [
        ("weft", "rejected", 0),
        ("stain", "confirmed", 4),
        ("warp", "new", 4),
        ("hole", "confirmed", 2),  # in the warp fault's metre, which is full already
        ("foreign", "new", 3),
    ]
    assert (round(roll.length_m, 2), roll.width_mm, roll.grade.points, roll.grade.verdict) == (3.73, 1120, 11, "pass")
    assert {("op-2", "#2 abrasion → stain: confirmed"), ("supervisor", "loom: 12 → 14")} < set(log)
    assert pareto == {"stain": 3, "warp": 3, "foreign": 1, "hole": 1}


def test_a_record_gives_its_pieces_and_their_figures(stored):
    with database.opened() as connection:
        pieces = [(row["id"], row["recheck"], row["verdict"]) for row in piece_rows(connection)]
        by_line = find_pieces(connection, history.Search("oxford")).summary.groups["line"]
    firsts = [("A1", False, "pass"), ("A2", False, "rework"), ("A3", False, "reject"), ("A4", False, "incomplete")]
    assert pieces == [*firsts, ("A2", True, "pass")]
    assert {line: str(figures) for line, figures in by_line.items()} == {"3": "3 pieces, DHU 100.0, 66.7% defective"}


def test_an_opened_record_has_the_tables_of_a_new_one(stored):
    with database.opened() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_recipe_and_a_station_file_mean_what_they_did(stored):
    recipe, station = load_recipe(stored / "recipe.yaml"), load_station(stored / "station.yaml")
    assert (recipe.classes[0], recipe.confidence, recipe.iou) == ("破洞", {"hole": 0.25, "stain": 0.4}, 0.5)
    assert (recipe.scale, recipe.lock_thresholds, recipe.smallest_defect_mm) == (0.75, True, 1.5)
    limits = Limit(28, "yard"), Limit(24, "metre")
    assert recipe.grading == Rules("yard", *limits, 1600, 1550, 10, True, ("hole", "abrasion"), ("foreign",))
    assert recipe.pieces == PieceRules(2, ("hole",), 5, "name")
    assert (station.mm_per_pixel, station.region, station.view) == (0.25, (10, 20, 1270, 700), (1280, 720))
    assert (station.accepts("2468"), station.accepts("1357")) == (True, False)


def test_a_model_folder_still_describes_the_tensors_that_it_holds():
    """The weights are too large to keep, so their names and shapes stand here as a checksum."""
    info = ModelInfo.read(STORED / "format-1")
    tensors = build(Architecture(**info.architecture), len(info.classes)).state_dict()
    assert zlib.crc32(repr(sorted((name, tuple(t.shape)) for name, t in tensors.items())).encode()) == 386278718


@pytest.fixture
def next_release(stored, tmp_path, monkeypatch):
    """Gives this release one more format, with a migration of the test's own."""

    def with_migration(*steps):
        migrations = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        head = "import sqlalchemy as sa\nfrom alembic import op\n"
        head += f"revision, down_revision = {NEXT_FORMAT!r}, {schema.FORMAT!r}"
        (migrations / "versions" / "next.py").write_text(f"{head}\ndef upgrade():\n    " + "\n    ".join(steps))
        monkeypatch.setattr(database, "MIGRATIONS", migrations)
        monkeypatch.setattr(schema, "FORMAT", NEXT_FORMAT)

    return with_migration


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def test_a_migration_keeps_the_rolls_and_leaves_a_backup(stored, next_release):
    next_release(
        'with op.batch_alter_table("rolls", recreate="always") as t: t.add_column(sa.Column("buyer", sa.Text))'
    )
    with database.opened() as connection:
        assert "buyer" in {column["name"] for column in sa.inspect(connection).get_columns("rolls")}
        assert the_roll(connection).grade.points == 11
    assert contents(f"{database_file()}.{stored.name}") == contents(stored / "records.sqlite")


def test_a_migration_that_fails_changes_nothing(stored, next_release):
    next_release('op.drop_table("reviews")', 'op.drop_table("no_such_table")')
    with pytest.raises(RecordError, match="no_such_table"):
        database.connect()
    assert contents(database_file()) == contents(stored / "records.sqlite")


def test_a_record_of_a_newer_release_is_refused(stored):
    with database.opened() as connection:
        connection.execute(schema.version.update(), {"version_num": NEXT_FORMAT})
        connection.commit()
    with pytest.raises(RecordError, match="newer Loomsight"):
        database.connect()


def test_format_2_keeps_its_alarm_its_signal_rule_and_its_plc():
    folder = STORED / "format-2"
    shutil.copyfile(folder / "records.sqlite", database_file())
    with database.opened() as connection:
        log = [(line.who, line.what) for line in log_of(connection, the_roll(connection).roll.id, {})]
    assert ("op-1", "Acknowledged: Defect: hole, 24 mm") in log
    assert load_recipe(folder / "recipe.yaml").signals == (SignalRule("defect", ("stop", "mark"), ("hole",), 10),)
    assert load_station(folder / "station.yaml").plant.modbus.coils == {"stop_coil": 0, "heartbeat_coil": 1}


def test_a_cloth_that_was_taught_earlier_still_tells_good_from_bad():
    cloth = load_cloth(STORED / "format-2" / "taught.safetensors")
    good, bad = (cloth.examine(Bolt().view(40, kind)[0]) for kind in (None, "misdye"))
    assert ((good.found.scores >= 0.5).sum(), (bad.found.scores >= 0.5).sum(), good.other_cloth) == (0, 1, False)


def test_only_a_model_of_format_2_may_use_the_sieve_unasked():
    assert [ModelInfo.read(STORED / name).sieve for name in ("format-1", "format-2")] == [False, True]


def test_only_a_model_of_format_3_has_screening_thresholds():
    *older, fields = (ModelInfo.read(STORED / f"format-{number}").screening for number in (1, 2, 3))
    assert (older, ScreeningThresholds(**fields)) == ([None, None], ScreeningThresholds(0.3, 2.7))
