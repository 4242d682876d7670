"""What holds for any config, on seeded random ones."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from app.config import Recipe, load_recipe
from app.errors import ConfigError
from app.typed_values import parse_share
from app.typed_yaml import read_mapping

quick = settings(derandomize=True, database=None, deadline=None, max_examples=120, suppress_health_check=[*HealthCheck])
shares = st.integers(1, 1000).map(lambda thousandths: thousandths / 1000)
names = st.text("ab1 破洞ışছি:：,，、#'\"“”‘’\\[]{}%=-~", min_size=1, max_size=8).map(str.strip).filter(bool)
scraps = st.sampled_from(
    [
        *("weights", "classes", "confidence", "iou", "scale", "a", "0", "0,35", "35%", "1e9", "²", "~", "破"),
        *(": ", ": ", "\n", "\n", "\n  ", "\t", "- ", ", ", "? ", "---", "&x ", "*x", "!!int ", "\\U", "\0"),
        *"[]{}\"'\\#|",
    ]
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("recipes") / "a.yaml"


@quick
@given(st.integers(2, 99), st.sampled_from(["{}", "{}%", "{} %", "%{}", "0.{:02}", "0,{:02}", ".{:02}", " {}% "]))
def test_every_spelling_of_a_share_means_the_same(percent, spelling):
    assert parse_share(spelling.format(percent), "iou") == pytest.approx(percent / 100)


@quick
@given(st.text("0123456789.,%-+e naif²৩", max_size=6))
def test_any_text_is_a_share_or_a_message(text):
    try:
        assert 0 < parse_share(text, "iou") <= 1
    except ConfigError as error:
        assert str(error).startswith("iou: ")


@quick
@given(st.from_regex(r"[A-Za-z0-9][A-Za-z0-9_.]{0,6}", fullmatch=True).filter(lambda word: word.lower() != "null"))
@example("no")
@example("010")
@example("1e3")
def test_a_plain_word_stays_the_text_that_was_typed(file, word):
    file.write_text(f"one: {word}\nmany: [{word}]")
    assert read_mapping(file) == {"one": word, "many": [word]}


@settings(quick, max_examples=400)
@given(st.lists(scraps, max_size=12).map("".join))
@example('iou: "\\U99999999"')
@example('iou: "%\\U99999999"')
@example("classes: &x [*x]")
def test_any_text_is_a_recipe_or_a_message_that_names_the_file(file, text):
    file.write_text(f"weights: w.onnx\n{text}", encoding="utf-8")
    try:
        assert 0 < load_recipe(file).iou <= 1
    except ConfigError as error:
        assert str(file) in str(error)


@settings(quick, max_examples=250)
@given(
    weights=names.filter(lambda name: "\\" not in name),
    classes=st.none() | st.lists(names, min_size=2, max_size=4, unique=True).map(tuple),
    confidence=shares | st.dictionaries(names, shares, max_size=3),
    iou=shares,
    scale=st.none() | st.floats(0.02, 4),
)
@example(weights="a", classes=("破洞，大", "b"), confidence={"破洞：大": 0.5}, iou=1.0, scale=None)
@example(weights='"#', classes=("1", "‘‘"), confidence=1.0, iou=0.5, scale=None)
@example(weights="a “b”", classes=("a “b”", 'a"b\\c"'), confidence=1.0, iou=0.5, scale=1.0)
def test_a_saved_recipe_loads_as_it_was(file, weights, classes, confidence, iou, scale):
    recipe = Recipe(file, file.parent.resolve() / f"{weights}.onnx", classes, confidence, iou, scale)
    recipe.save(file)
    assert load_recipe(file) == recipe
