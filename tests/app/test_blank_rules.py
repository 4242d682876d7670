"""A rule that was left blank in a recipe never falls back to a default."""

import pytest

from app.config import load_recipe
from app.errors import ConfigError


@pytest.mark.parametrize("blank", ["", " ''", " # to be agreed", " ~", " null"])
@pytest.mark.parametrize(
    ("section", "key"),
    [("grading", "limit"), ("grading", "Lot limit"), ("grading", "least_width_mm"), ("pieces", "reject_from")],
)
def test_blank_rule_is_refused(tmp_path, section, key, blank):
    (tmp_path / "recipe.yaml").write_text(f"weights: prc-light-fabric\n{section}:\n  {key}:{blank}\n")
    with pytest.raises(ConfigError, match=f"`{key}` is empty"):
        load_recipe(tmp_path / "recipe.yaml")


def test_empty_class_list_is_no_blank(tmp_path):
    (tmp_path / "recipe.yaml").write_text("weights: prc-light-fabric\ngrading:\n  unscored: []\n")
    assert load_recipe(tmp_path / "recipe.yaml").grading.unscored == ()
