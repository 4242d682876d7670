"""The dialogs for a roll's details and for the buyer's rules."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from PyQt5.QtWidgets import QLayout, QWidget

from app.config import Recipe
from app.errors import ConfigError
from app.language import class_labels, tr
from app.pieces.record import PIECE_DETAILS
from app.roll.record import RollDetails
from app.roll.rules import METRES_IN, Rules, read_rules
from app.typed_values import millimetres
from ui.widgets.basics import label
from ui.widgets.form import Form, choice, field, named_rows, tick, tick_grid

DETAIL_NAMES = {key: "Roll id" if key == "name" else key.capitalize() for key in asdict(RollDetails())}
PIECE_DETAIL_NAMES = {key: word.capitalize() for word, key in PIECE_DETAILS.items()}
TYPED_RULES = {
    "limit": ("Most points for a roll", "40 per 100 yd²"),
    "lot_limit": ("Most points for a lot", "as for a roll"),
    "cloth_width_mm": ("Cloth width (mm, cm or in)", "if the camera misses an edge"),
    "least_width_mm": ("Least width (mm, cm or in)", "none"),
    "edge_margin_mm": ("Unscored edge (mm, cm or in)", "25"),
}


def ask_details(
    parent: QWidget, details: RollDetails, names: Mapping[str, str] = DETAIL_NAMES, title: str = "Roll details"
) -> RollDetails | None:
    fields = {key: field(key, getattr(details, key)) for key in names}
    form = Form(parent, title, lambda: replace(details, **{key: each.text().strip() for key, each in fields.items()}))
    return form.ask(named_rows({names[key]: each for key, each in fields.items()}))


def ask_hole_classes(parent: QWidget, labels: Mapping[str, str]) -> list[str] | None:
    """Return the ticked ones of the classes in `labels`, or None after Cancel."""
    ticks = {name: tick(f"holes:{name}", text, False) for name, text in class_labels(labels).items()}
    question = label(
        "Which of this model's classes are holes? A hole takes more points. Tick none if none is.", wrap=True
    )
    form = Form(parent, "Scored as holes", lambda: [name for name, box in ticks.items() if box.isChecked()])
    return form.ask(question, tick_grid(ticks.values()))


def ask_rules(parent: QWidget, rules: Rules, classes: Iterable[str]) -> Rules | None:
    """`classes` are the model's names, or a mapping from those to what the operator reads."""
    fields = _RuleFields(rules, classes)
    return Form(parent, "Grading rules", fields.read).ask(named_rows(fields.rows))


def ask_recipe_rules(parent: QWidget, recipe: Recipe, classes: Iterable[str]) -> Recipe | None:
    """The grading rules, and what else a recipe lays down."""
    fields = _RuleFields(recipe.grading, classes)
    smallest = field("smallest_defect_mm", f"{recipe.smallest_defect_mm:g}", "0")
    lock = tick("lock_thresholds", tr("Locked: the sliders stand still"), recipe.lock_thresholds)

    def read() -> Recipe:
        smallest_mm = millimetres(0, 1000)(smallest.text().strip() or "0", tr("Smallest defect"))
        return replace(recipe, grading=fields.read(), smallest_defect_mm=smallest_mm, lock_thresholds=lock.isChecked())

    rows = fields.rows | {tr("Smallest defect (mm, cm or in)"): smallest, tr("Thresholds"): lock}
    return Form(parent, "Rules", read).ask(named_rows(rows))


class _RuleFields:
    def __init__(self, rules: Rules, classes: Iterable[str]) -> None:
        labels = class_labels(classes if isinstance(classes, Mapping) else {name: name for name in classes})
        keys = rules.as_keys()
        self._unit = choice(*METRES_IN)
        self._unit.setCurrentIndex(self._unit.findData(rules.unit))
        self._typed = {key: field(key, keys.get(key, ""), example) for key, (_, example) in TYPED_RULES.items()}
        self._every_hole = tick("every_hole_four", tr("Every hole takes 4 points"), rules.every_hole_four)
        self._ticks = {
            key: {name: tick(f"{key}:{name}", text, name in keys.get(key, ())) for name, text in labels.items()}
            for key in ("holes", "unscored")
        }
        self.rows: dict[str, QWidget | QLayout] = {
            tr("At most 4 points in a"): self._unit,
            **{TYPED_RULES[key][0]: each for key, each in self._typed.items()},
            tr("Scored as holes"): tick_grid(self._ticks["holes"].values()),
            tr("Small holes"): self._every_hole,
            tr("Not scored"): tick_grid(self._ticks["unscored"].values()),
        }

    def read(self) -> Rules:
        keys: dict[str, Any] = {key: each.text().strip() for key, each in self._typed.items()}
        keys |= {key: [name for name, box in ticks.items() if box.isChecked()] for key, ticks in self._ticks.items()}
        keys |= {"unit": self._unit.currentData(), "every_hole_four": str(self._every_hole.isChecked())}
        rules = read_rules(keys, tr("Rules"))
        if not keys["holes"] and self._ticks["holes"].keys() & rules.holes:
            raise ConfigError("Tick at least one class that is scored as holes.")
        return rules
