"""The signal rules of the config in use, and the dialog for one of them."""

from collections.abc import Mapping
from dataclasses import replace

from PyQt5.QtWidgets import QComboBox, QLayout, QWidget

from app.detections import UNKNOWN
from app.errors import ConfigError
from app.language import class_labels, tr
from app.plant.rules import KEYS_OF, OF_PIECES, OF_ROLLS, SignalRule, read_signal
from app.typed_yaml import Value
from ui.choosers import Choosers
from ui.classes import labels_on_record
from ui.controller import Controller
from ui.records.table import Column, Table
from ui.widgets.basics import Panel, button, label, row
from ui.widgets.form import Form, field, fill_in, named_rows, tick, tick_grid, typed_in

KINDS = {
    "defect": "A defect is found",
    "running": "A fault runs along the roll",
    "repeating": "A fault repeats",
    "points": "Points gather",
    "rework": "A piece needs rework",
    "reject": "A piece is rejected",
    "uninspected": "Inspection fails",
}
ACTIONS = "alarm", "stop", "mark"
FIGURES = {
    "size_mm": "From a size of (mm)",
    "length_m": "From a length of (m)",
    "times": "Times",
    "points": "Points",
    "within_m": "Within (m)",
}


class RulesPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._recipes = controller, controller.recipes
        self.table = Table[SignalRule](
            [
                Column("When", lambda rule: _worded(rule, self._of_pieces)),
                Column("Classes", self._classes_of, 170),
                Column("Then", lambda rule: tr(", ").join(tr(action).capitalize() for action in rule.do), 140),
            ],
            "No rules: nothing sounds, stops or marks",
        )
        self.table.setAccessibleName(tr("Signal rules"))
        self.note = label(role="muted")
        self.add = button("Add…", "plus", lambda: self._edit(None))
        self.edit = button("Change…", "pencil-outline", lambda: self._edit(self.table.current))
        self.remove = button("Remove", "delete-outline", self._remove)
        self.save = button("Save as…", "", Choosers(self, controller).recipe_to_save, hint="Save the config")
        buttons = row(self.add, self.edit, self.remove, None, self.save, gap=6)
        self.fill(row(label("Rules, in the config", "heading"), None, self.note), (self.table, 1), buttons)
        self._refresh()
        self.table.activated.connect(lambda: self._edit(self.table.current))
        controller.changed.connect(self._refresh)

    @property
    def _of_pieces(self) -> bool:
        return bool(self._recipes.setup and self._recipes.setup.recipe.pieces)

    @property
    def _labels(self) -> dict[str, str]:
        setup = self._recipes.setup
        labels = labels_on_record(setup) if setup else {}
        return class_labels(labels | {UNKNOWN: labels.get(UNKNOWN, UNKNOWN)})

    def _classes_of(self, rule: SignalRule) -> str:
        return ", ".join(self._labels[name] for name in rule.classes) or tr("any") * ("classes" in KEYS_OF[rule.when])

    def _refresh(self) -> None:
        setup = self._recipes.setup
        if (rules := setup.recipe.signals if setup else ()) != self.table.rows:
            self.table.show_rows(rules, len(rules) - 1 if rules else None)
        unsaved = tr("New rules: keep them with Save as") if self._recipes.unsaved else ""
        self.note.setText(unsaved or (setup.recipe.path.name if setup else ""))
        for each in (self.add, self.save):
            each.setEnabled(setup is not None)
        for each in (self.edit, self.remove):
            each.setEnabled(bool(rules))

    def _allowed(self) -> bool:
        wish = "change the rules"
        return self._controller.free_to(wish) and self._controller.supervisor.allows(self, wish)

    def _edit(self, old: SignalRule | None) -> None:
        if self._allowed() and (new := ask_signal_rule(self, old, self._labels, self._of_pieces)):
            rules = self.table.rows
            self._use([new if rule is old else rule for rule in rules] if old else [*rules, new])

    def _remove(self) -> None:
        if (old := self.table.current) and self._allowed():
            self._use([rule for rule in self.table.rows if rule is not old])

    def _use(self, rules: list[SignalRule]) -> None:
        if setup := self._recipes.setup:
            self._recipes.change_rules(replace(setup.recipe, signals=tuple(rules)))


def ask_signal_rule(
    parent: QWidget, old: SignalRule | None, labels: Mapping[str, str], pieces: bool
) -> SignalRule | None:
    rule, when = old or SignalRule("defect", ("alarm",)), QComboBox()
    when.setObjectName("when")
    for kind, words in KINDS.items():
        if kind not in (OF_ROLLS if pieces else OF_PIECES):
            when.addItem(tr(words), kind)
    figures = {key: field(key) for key in FIGURES}
    classes = {name: tick(f"classes:{name}", text, name in rule.classes) for name, text in labels.items()}
    actions = {name: tick(f"do:{name}", tr(name).capitalize(), name in rule.do) for name in ACTIONS}

    def offer() -> None:
        usual = KEYS_OF[when.currentData()]
        for key, each in figures.items():
            each.setEnabled(key in usual and not (pieces and key == "within_m"))
            each.setPlaceholderText("" if not each.isEnabled() else f"{usual[key]:g}" if usual[key] else tr("any"))
        for box in classes.values():
            box.setEnabled("classes" in usual)

    def read() -> SignalRule:
        keys: dict[str, Value] = typed_in(
            {"when": when} | {key: each for key, each in figures.items() if each.isEnabled()}
        )
        for key, ticks in (("classes", classes), ("do", actions)):
            keys[key] = [name for name, box in ticks.items() if box.isChecked() and box.isEnabled()]
        if not keys["do"]:
            raise ConfigError("Tick what is to happen.")
        return read_signal(keys, tr("The rule"))

    fill_in({"when": when} | figures, rule.as_keys())
    offer()
    when.currentIndexChanged.connect(offer)
    rows: dict[str, QWidget | QLayout] = {tr("When"): when, tr("Classes (none is any)"): tick_grid(classes.values())}
    rows |= {FIGURES[key]: each for key, each in figures.items()} | {tr("Then"): tick_grid(actions.values())}
    return Form(parent, "Signal rule", read).ask(named_rows(rows))


def _worded(rule: SignalRule, pieces: bool) -> str:
    match rule.when:
        case "defect" if rule.size_mm:
            return tr(t"A defect of {rule.size_mm:g} mm or more")
        case "running":
            return tr(t"A fault runs for {rule.length_m:g} m")
        case "repeating" if pieces:
            return tr(t"A fault in {rule.times} pieces in a row")
        case "repeating":
            return tr(t"A fault repeats {rule.times} times within {rule.within_m:g} m")
        case "points":
            return tr(t"{rule.points} points within {rule.within_m:g} m")
    return tr(KINDS[rule.when])
