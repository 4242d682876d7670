import time
from datetime import date, datetime

import pytest
import sqlalchemy as sa

from app.records import history
from app.records.history import Figures, Search, find, rolls_of_lot
from app.records.reviews import amend
from app.roll.record import RollDetails
from app.roll.rules import Limit, Rules
from tests.records.filing import filed, filed_stills, review

STAIN = [("stain", 5000)]


def names(mill, *text, **filters):
    return [each.details.name for each in find(mill.connection, Search(*text, **filters)).listed]


@pytest.fixture
def in_new_york(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def test_an_empty_record_has_zero_totals(mill):
    found = find(mill.connection, Search())
    assert (found.listed, found.matches, found.pareto, found.trends) == ([], 0, {}, {})
    assert found.totals.figures.per_100_m2 is None


def test_totals_and_pareto_add_up_and_leave_out_demos(mill):
    filed(mill, "A")
    filed(mill, "B", STAIN, rules=Rules(limit=Limit(1, "metre")))
    filed(mill, "demo", demo=True)
    found = find(mill.connection, Search())
    assert [each.details.name for each in found.listed] == ["B", "A"]
    assert found.totals == history.Totals(2, 0, 1, 1, 0, 200, Figures(4, 10, 300))
    assert list(found.pareto.items()) == [("stain", 3), ("hole", 1)]
    assert found.labels["stain"] == "oil stain"


def test_each_word_may_be_in_any_detail_in_either_case(mill):
    filed(mill, "A", (), article="Denim", lot="L7", loom="Toyota", shift="night", operator="Жанна")
    filed(mill, "B", (), article="Denim")
    for text in ("l7", "TOYO", "night denim", "жанна"):
        assert names(mill, text) == ["A"]
    assert names(mill, "denim day") == []


def test_wildcards_and_quotes_are_only_text(mill):
    odd = ["%", "_", "'", '"', "*", "?", "[x]", "]", "^", "\\", "';--", "<b>", "ß"]
    filed(mill, "plain x", ())
    for text in odd:
        filed(mill, f"1{text}2", (), same_run=True)
    for text in odd:
        assert set(names(mill, text)) == {f"1{other}2" for other in odd if text in other}


def test_days_are_local_also_when_the_clocks_change(mill, in_new_york):
    times = {"before": "03-08T04:59", "first": "03-08T05:00", "last": "03-09T03:59", "after": "03-09T04:00"}
    for name, utc in times.items():
        filed(mill, name, STAIN, started=datetime.fromisoformat(f"2026-{utc}"))
    assert names(mill, first_day=date(2026, 3, 8), last_day=date(2026, 3, 8)) == ["last", "first"]
    days = find(mill.connection, Search()).trends[""].over_time
    assert {day.day: figures.defects for day, figures in days.items()} == {7: 1, 8: 2, 9: 1}


@pytest.mark.parametrize(
    ("last", "period", "starts"),
    [("2026-06-01", "week", ["2026-01-12", "2026-06-01"]), ("2027-12-20", "month", ["2026-01-01", "2027-12-01"])],
)
def test_a_long_span_is_shown_by_weeks_or_months(mill, in_new_york, last, period, starts):
    for day in ("2026-01-15", last):
        filed(mill, day, STAIN, started=datetime.fromisoformat(f"{day}T12:00"))
    found = find(mill.connection, Search())
    assert (found.period, list(map(str, found.trends[""].over_time))) == (period, starts)


def test_verdict_and_class_filters_follow_reviews(mill):
    roll = mill.loaded(filed(mill, "A"))
    filed(mill, "B", STAIN, crashed=True)
    assert (names(mill, verdict="pass"), names(mill, verdict="incomplete")) == (["A"], ["B"])
    assert names(mill, class_name="hole") == ["A"]
    review(mill.connection, roll, roll.entries, "Li", "rejected")
    assert (names(mill, class_name="hole"), names(mill, verdict="provisional")) == ([], ["B"])


def test_a_roll_inspected_again_counts_once_and_stays_findable(mill):
    first, second = filed(mill, "A", lot="L1"), filed(mill, "A", STAIN, lot="L1")
    found = find(mill.connection, Search())
    assert [(each.id, each.superseded) for each in found.listed] == [(second, False), (first, True)]
    assert (found.matches, found.totals.rolls, found.pareto) == (2, 1, {"stain": 1})
    assert found.trends[""].overall == Figures(1, 2, 150)
    assert rolls_of_lot(mill.connection, "L1") == [second]
    assert find(mill.connection, Search(class_name="hole")).totals.rolls == 0

    amend(mill.connection, mill.loaded(second), "Li", RollDetails("B", lot="L1"), Rules())
    assert rolls_of_lot(mill.connection, "L1") == [first, second]


def test_only_a_real_namesake_in_the_same_lot_supersedes(mill, tmp_path):
    counting = [filed(mill, name, (), lot="L1") for name in ("A", "", "")]
    filed(mill, "A", (), lot="L2")
    filed(mill, "A", (), lot="L1", demo=True)
    filed_stills(mill, tmp_path, RollDetails("A", lot="L1"))
    assert rolls_of_lot(mill.connection, "L1") == counting


@pytest.mark.parametrize("by", ["loom", "lot", "shift"])
def test_trends_weigh_rolls_by_area_and_count_defects_without_one(mill, by):
    filed(mill, "A", **{by: "x"})
    filed(mill, "B", STAIN, mm=1, **{by: "x"})
    filed(mill, "C", mm=None, **{by: "y"})
    trends = find(mill.connection, Search(), by).trends
    assert trends["x"].overall.per_100_m2 == pytest.approx(100 * (8 + 1) / (150 + 37.5))
    assert (trends["y"].overall.per_100_m2, trends["y"].overall.defects) == (None, 3)


def test_the_trend_of_a_class_includes_the_cloth_that_is_free_of_it(mill):
    filed(mill, "A")
    filed(mill, "B", STAIN)
    assert find(mill.connection, Search(class_name="hole")).trends[""].overall == Figures(1, 4, 300)


def test_totals_cover_every_page(mill, monkeypatch):
    monkeypatch.setattr(history, "PAGE_ROWS", 2)
    for name in "ABC":
        filed(mill, name, ())
    found = find(mill.connection, Search(), page=1)
    assert ([each.details.name for each in found.listed], found.matches, found.totals.rolls) == (["A"], 3, 3)


def test_no_search_reads_a_defect(mill):
    filed(mill)
    mill.connection.execute(sa.text("ALTER TABLE defects RENAME TO out_of_reach"))
    assert find(mill.connection, Search("r1", class_name="hole")).totals.figures.defects == 3
