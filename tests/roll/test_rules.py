"""The `grading` part of a recipe, as people type it."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.config import load_recipe
from app.errors import ConfigError
from app.roll.rules import Limit, Rules, read_rules

quick = settings(max_examples=50, derandomize=True, deadline=None, database=None)
units = st.sampled_from(["metre", "yard"])
limits = st.builds(Limit, st.floats(0, allow_infinity=False), units)
widths = st.none() | st.floats(10, 9999)
names = st.lists(st.sampled_from(["hole", "Tear", "no", "010", "破洞", "kırık iplik"]), unique=True).map(tuple)


@pytest.fixture
def typed(tmp_path):
    def rules_of(*lines):
        path = tmp_path / "recipe.yaml"
        path.write_text("weights: model\ngrading:\n" + "".join(f"  {line}\n" for line in lines), encoding="utf-8")
        return load_recipe(path).grading

    return rules_of


def test_without_rules_the_usual_ones_hold(typed):
    assert typed() == Rules("metre", Limit(40, "yard"), edge_margin_mm=25, holes=("hole",))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("unit: Yards", {"unit": "yard"}),
        ("unit: meter", {"unit": "metre"}),
        ("limit: 28 per 100 yd2", {"limit": Limit(28, "yard")}),
        ("limit: 28 points / 100 sq. yd", {"limit": Limit(28, "yard")}),
        ("limit: 47,8 per 100 m²", {"limit": Limit(47.8, "metre")}),
        ("limit: 30 pts per 100 square metres", {"limit": Limit(30, "metre")}),
        ("Lot limit: 20/100 m^2", {"lot_limit": Limit(20, "metre")}),
        ("cloth_width_mm: 150 cm", {"cloth_width_mm": 1500}),
        ("cloth_width_mm: 1,5 m", {"cloth_width_mm": 1500}),
        ('least_width_mm: 56"', {"least_width_mm": 1422.4}),
        ("edge_margin_mm: 1 in", {"edge_margin_mm": 25.4}),
        ("edge_margin_mm: 0", {"edge_margin_mm": 0}),
        ("every_hole_four: yes", {"every_hole_four": True}),
        ("holes: hole, tear", {"holes": ("hole", "tear")}),
        ("unscored: [foreign]", {"unscored": ("foreign",)}),
    ],
)
def test_each_rule_is_understood(typed, line, expected):
    assert typed(line) == replace(Rules(), **expected)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("limit: 40", "40 per 100 yd2"),
        ("limit: 40 per 100 m", "needs its area"),
        ("limit: -4 per 100 m2", "needs its area"),
        ("limit: 1e999 per 100 m2", "needs its area"),
        ("limt: 40 per 100 m2", "Did you mean `limit`"),
        ("unit: feet", "neither metre nor yard"),
        ("cloth_width_mm: 1,500", "plain number of millimetres"),
        ("least_width_mm: wide", "not a length"),
        ("every_hole_four: maybe", "neither true nor false"),
        ("unscored: [stain, stain]", "stands twice"),
    ],
)
def test_a_rule_with_no_one_meaning_is_refused_by_name(typed, line, advice):
    with pytest.raises(ConfigError) as refusal:
        typed(line)
    assert advice in str(refusal.value)
    assert line.partition(":")[0] in str(refusal.value)


@quick
@given(
    st.builds(
        Rules,
        *(units, limits, st.none() | limits, widths, widths, st.floats(0, 500)),
        *(st.booleans(), names.filter(bool), names),
    )
)
@example(Rules(limit=Limit(1e-05, "metre")))
@example(Rules(limit=Limit(1e16, "yard"), lot_limit=Limit(100 / 3, "metre")))
@example(Rules(edge_margin_mm=5e-324))
def test_stored_rules_read_back_the_same(rules):
    assert read_rules(rules.as_keys(), "here") == rules


def test_rules_survive_a_saved_recipe(typed, tmp_path):
    rules = typed("unit: yd", "lot_limit: 20 per 100 m2", "edge_margin_mm: 0", "holes: [no, 破洞]")
    load_recipe(tmp_path / "recipe.yaml").save(tmp_path / "saved.yaml")
    assert load_recipe(tmp_path / "saved.yaml").grading == rules != Rules()


@quick
@given(st.sampled_from(list(Rules.__dataclass_fields__)), st.text(max_size=12) | st.lists(st.text(max_size=3)))
def test_any_value_is_refused_by_its_key_or_can_be_stored(key, value):
    try:
        rules = read_rules({key: value}, "here")
    except ConfigError as refusal:
        assert key in str(refusal)
    else:
        assert read_rules(rules.as_keys(), "here") == rules
