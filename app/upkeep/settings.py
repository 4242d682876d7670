"""The `upkeep` section of the station file."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Self

from app.errors import ConfigError
from app.typed_values import Reader, parse_number, parse_switch, read_keys, shown
from app.typed_yaml import Value

GB = 10**9
SWEEP_SECONDS = 30  # how often the disk budget is looked at
_GB_IN = {"": 1.0, "m": 0.001, "g": 1.0, "t": 1000.0}


@dataclass(frozen=True)
class UpkeepSettings:
    full_screen: bool = False
    inspect_at_start: bool = False  # with the station's camera
    media_budget_gb: float | None = None  # without either of these two, nothing is ever deleted
    keep_free_gb: float | None = None

    @classmethod
    def read(cls, value: Value, where: str) -> Self:
        readers: dict[str, Reader] = dict.fromkeys(("full_screen", "inspect_at_start"), parse_switch)
        readers |= dict.fromkeys(("media_budget_gb", "keep_free_gb"), read_gigabytes)
        return cls(**read_keys(value, readers, where))

    @property
    def drops_media(self) -> bool:
        return bool(self.media_budget_gb or self.keep_free_gb)

    def as_keys(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value}


def read_gigabytes(value: Value, where: str) -> float:
    """It may carry its unit: 200, 200 GB, 1,5 TB. A wrong guess would delete pictures, so `1.500` is refused."""
    typed = re.fullmatch(r"(.*?) *(?:([mgt])b?)?", value.lower() if isinstance(value, str) else "", re.DOTALL)
    assert typed
    if re.fullmatch(r"[1-9]\d{0,2}[.,，]\d{3}", typed[1]):
        raise ConfigError(f"{where}: `{shown(value)}` is ambiguous. Write it with no separator, or fewer decimals.")
    gigabytes = (parse_number(typed[1]) or 0) * _GB_IN[typed[2] or ""]
    if not 0.1 <= gigabytes <= 10**6:
        raise ConfigError(f"{where}: `{shown(value)}` is not a size of at least 0.1 GB. Write it like 200 or 1.5 TB.")
    return round(gigabytes, 2)


def size_in_words(size: float) -> str:
    return f"{size / GB:,.1f} GB" if size >= GB else f"{size / 10**6:.1f} MB"
