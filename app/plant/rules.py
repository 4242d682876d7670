"""The `signals` part of a recipe: when to sound the alarm, stop the machine or mark the cloth."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from app.errors import ConfigError
from app.plant.settings import keys_of
from app.roll.grading import MOST_POINTS
from app.typed_values import Reader, millimetres, names_of, one_of, quantity, read_keys, unambiguous, whole_number
from app.typed_yaml import Value

ACTIONS = "alarm", "stop", "mark"
KEYS_OF: dict[str, dict[str, Any]] = {  # what each kind of rule takes, with its defaults
    "defect": {"classes": (), "size_mm": None},
    "running": {"classes": (), "length_m": 1.0},
    "repeating": {"classes": (), "size_mm": None, "times": 3, "within_m": 5.0},
    "points": {"classes": (), "points": MOST_POINTS, "within_m": 1.0},
    "rework": {},
    "reject": {},
    "uninspected": {},
}
OF_ROLLS, OF_PIECES = ("running", "points"), ("rework", "reject")


@dataclass(frozen=True)
class SignalRule:
    when: str
    do: tuple[str, ...]
    classes: tuple[str, ...] = ()  # the model's names; none stands for all
    size_mm: float | None = None  # by its longer side
    length_m: float | None = None
    times: int | None = None
    points: int | None = None
    within_m: float | None = None

    def covers(self, class_name: str) -> bool:
        return not self.classes or class_name in self.classes

    def renamed(self, names: Callable[[tuple[str, ...]], tuple[str, ...]]) -> SignalRule | None:
        """None if none of its classes is left, for it would then cover them all."""
        classes = tuple(dict.fromkeys(names(self.classes)))
        return replace(self, classes=classes) if classes or not self.classes else None

    def as_keys(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in keys_of(self).items()}


def read_signals(value: Value, where: str) -> tuple[SignalRule, ...]:
    """A list of rules, or one alone."""
    rules = value if isinstance(value, list) else [value]
    return tuple(read_signal(rule, f"{where}, rule {number}") for number, rule in enumerate(rules, 1))


def read_signal(value: Value, where: str) -> SignalRule:
    readers: dict[str, Reader] = {
        "when": one_of(KEYS_OF),
        "do": lambda value, where: tuple(
            dict.fromkeys(one_of(ACTIONS)(name, where) for name in names_of(value, where))
        ),
        "classes": names_of,
        "size_mm": unambiguous(millimetres(0.1, 10_000)),
        "length_m": quantity(0.05, 1000, "m"),
        "times": whole_number(2, 100),
        "points": unambiguous(whole_number(1, 4000)),
        "within_m": quantity(0.1, 1000, "m"),
    }
    if isinstance(value, dict) and (bare := [name for name in ACTIONS if name in value]):
        raise ConfigError(f"{where}: `{bare[0]}` belongs after `do`. Write several in brackets: do: [stop, mark]")
    keys = read_keys(value, readers, where)
    when, do = keys.pop("when", "defect"), keys.pop("do", ("alarm",))
    if foreign := keys.keys() - KEYS_OF[when].keys():
        raise ConfigError(f"{where}: `{min(foreign)}` means nothing with `when: {when}`. Leave it out.")
    rule = SignalRule(when, do, **KEYS_OF[when] | keys)
    if rule.points and rule.within_m and rule.points > MOST_POINTS * math.ceil(rule.within_m):
        raise ConfigError(
            f"{where}: a metre takes at most {MOST_POINTS} points, so {rule.points} need more than "
            f"{rule.within_m:g} m. Raise `within_m`."
        )
    return rule


def check_fit(rules: tuple[SignalRule, ...], pieces: bool, where: str) -> None:
    """A rule that could never fire would give false comfort."""
    for rule in rules:
        if pieces and rule.when in OF_ROLLS:
            raise ConfigError(f"{where}: `when: {rule.when}` is for rolls, and this config has `pieces`.")
        if not pieces and rule.when in OF_PIECES:
            raise ConfigError(f"{where}: `when: {rule.when}` is for pieces, and this config has no `pieces`.")
