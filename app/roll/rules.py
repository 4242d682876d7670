"""The buyer's grading rules: the `grading` part of a recipe."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal

from app.errors import ConfigError
from app.typed_values import Reader, millimetres, names_of, parse_number, parse_switch, read_keys, shown
from app.typed_yaml import Value

type Unit = Literal["metre", "yard"]

METRES_IN: dict[Unit, float] = {"metre": 1.0, "yard": 0.9144}
_SPELT: dict[Unit, str] = {"metre": "m|metres?|meters?", "yard": "yds?|yards?"}


@dataclass(frozen=True)
class Limit:
    """The most points in 100 square metres or yards."""

    points: float
    unit: Unit

    @property
    def per_100_m2(self) -> float:
        return self.points / METRES_IN[self.unit] ** 2

    @property
    def area(self) -> str:
        return f"per 100 {'m' if self.unit == 'metre' else 'yd'}²"

    def __str__(self) -> str:
        """Lossless: `read_rules` parses it to the same float."""
        return f"{str(self.points).removesuffix('.0')} {self.area}"


@dataclass(frozen=True)
class Rules:
    unit: Unit = "metre"  # of the stretches that take at most 4 points, and of the size bands
    limit: Limit = Limit(40, "yard")
    lot_limit: Limit | None = None
    cloth_width_mm: float | None = None  # where the camera does not see both edges
    least_width_mm: float | None = None
    edge_margin_mm: float = 25.0
    every_hole_four: bool = False
    holes: tuple[str, ...] = ("hole",)  # the model's classes that score as holes
    unscored: tuple[str, ...] = ()

    def as_keys(self) -> dict[str, Any]:
        """As in a recipe, every value as text: `read_rules` gives the same rules back."""
        limits = {"limit": self.limit, "lot_limit": self.lot_limit}
        return {
            key: list(value) if isinstance(value, tuple) else str(value).lower().removesuffix(".0")
            for key, value in (asdict(self) | limits).items()
            if value not in (None, ())
        }


def read_rules(value: Value, where: str) -> Rules:
    readers: dict[str, Reader] = {
        "unit": _unit,
        "limit": _limit,
        "lot_limit": _limit,
        "cloth_width_mm": millimetres(10, 9_999),
        "least_width_mm": millimetres(10, 9_999),
        "edge_margin_mm": millimetres(0, 500),
        "every_hole_four": parse_switch,
        "holes": names_of,
        "unscored": names_of,
    }
    return Rules(**read_keys(value, readers, where))


def _unit(value: Value, where: str) -> Unit:
    for unit, spelt in _SPELT.items():
        if re.fullmatch(spelt, str(value).lower()):
            return unit
    raise ConfigError(f"{where}: `{shown(value)}` is neither metre nor yard.")


def _limit(value: Value, where: str) -> Limit:
    for unit, spelt in _SPELT.items():
        square = rf"(?:sq\.? ?|square )(?:{spelt})|(?:{spelt}) ?\^?[2²]"
        typed = re.fullmatch(rf"([\d.,e+-]+) ?(?:points?|pts?)? ?(?:per|/) ?100 ?(?:{square})", str(value).lower())
        if typed and (points := parse_number(typed[1])) is not None:
            return Limit(points, unit)
    raise ConfigError(f"{where}: `{shown(value)}` needs its area. Write `40 per 100 yd2` or `48 per 100 m2`.")
