"""The values of a settings file, as people type them. `where` names the file and the key, for the message."""

import difflib
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from app.errors import ConfigError
from app.typed_yaml import Value

type Reader = Callable[[Value, str], Any]

_NARROWED = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_MM_IN = {"": 1.0, "mm": 1.0, "cm": 10.0, "m": 1000.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}


def read_keys(typed: Value, readers: Mapping[str, Reader], where: str) -> dict[str, Any]:
    """Each key through its reader. A key without a value is left out."""
    if not isinstance(typed, dict):
        raise ConfigError(f"{where}: expected indented `key: value` lines, not `{shown(typed)}`.")
    fields, seen = {}, set()
    for name, value in typed.items():
        key = re.sub("[ -]", "_", as_word(name))
        if key not in readers:
            raise ConfigError(f"{where}: `{name}: {shown(value)}` is not a known key. {suggestion(key, readers)}")
        if key in seen:
            raise ConfigError(f"{where}: `{key}` is set twice. Keep one of them.")
        seen.add(key)
        if value:
            fields[key] = readers[key](value, f"{where}, `{key}`")
    return fields


def millimetres(least: float, most: float) -> Reader:
    """A length in that range. It may carry its unit: 1500, 150 cm, 56 in."""

    def read(value: Value, where: str) -> float:
        if (mm := parse_amount(value, _MM_IN)) is None or not least <= mm <= most:
            raise ConfigError(
                f"{where}: `{shown(value)}` is not a length from {least:g} to {most:g} mm. "
                "Write a plain number of millimetres, or add cm or in."
            )
        return mm

    return read


def whole_number(least: int, most: int) -> Reader:
    """It may carry a word for what it counts: 3, 3.0, 3 defects."""

    def read(value: Value, where: str) -> int:
        number = parse_number(re.sub(r"(?<! ) +(views?|defects?)$", "", as_word(value)))
        if number is None or not number.is_integer() or not least <= number <= most:
            raise ConfigError(f"{where}: `{shown(value)}` is not a whole number from {least} to {most}.")
        return int(number)

    return read


def quantity(least: float, most: float, unit: str = "") -> Reader:
    """A number in that range. It may carry its unit: 2, 2,5 m."""

    def read(value: Value, where: str) -> float:
        if (number := parse_amount(value, {"": 1, unit: 1})) is None or not least <= number <= most:
            raise ConfigError(f"{where}: `{shown(value)}` is not a number from {least} to {f'{most} {unit}'.strip()}.")
        return number

    return unambiguous(read)


def unambiguous(reader: Reader) -> Reader:
    """Refuses 1,200 and 1.200 where `reader` would take 1200 too."""

    def read(value: Value, where: str) -> Any:
        if re.match(r"[1-9]\d{0,2}(?:[,，]\d{3}|\.\d\d0)(?!\d)", typed := str(value)):
            try:
                reader(joined := re.sub("[.,，]", "", typed, count=1), where)
            except ConfigError:
                return reader(value, where)
            raise ConfigError(f"{where}: `{typed}` is ambiguous. Write `{joined}`, or fewer decimals.")
        return reader(value, where)

    return read


def one_of(words: Iterable[str]) -> Reader:
    def read(value: Value, where: str) -> str:
        if (word := re.sub("[-_ ]+", " ", as_word(value))) not in words:
            raise ConfigError(f"{where}: `{shown(value)}` is not known. {suggestion(word, words)}")
        return word

    return read


def names_of(value: Value, where: str) -> tuple[str, ...]:
    """Class names: a list, a mapping from 0, 1, 2…, or one line with commas."""
    if isinstance(value, dict):
        if set(value) != set(map(str, range(len(value)))):
            raise ConfigError(f"{where}: numbered names must count from 0 without gaps, not {', '.join(value)}.")
        value = [value[str(index)] for index in range(len(value))]
    elif isinstance(value, str):
        value = [*re.split("[,，、]", value)]
    elif len(value) == 1 and isinstance(value[0], str):
        value = [*re.split("[，、]", value[0])]
    names = tuple(name.strip() for name in value if isinstance(name, str) and name.strip())
    if not names or len(names) != len(value):
        raise ConfigError(f"{where}: expected a list of names, such as [hole, stain].")
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ConfigError(f"{where}: `{repeated[0]}` stands twice. Give each class its own name.")
    return names


def parse_switch(value: Value, where: str) -> bool:
    word = as_word(value)
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ConfigError(f"{where}: `{shown(value)}` is neither true nor false.")
    return word in ("true", "yes", "on", "1")


def parse_share(value: Value, where: str) -> float:
    """0.35, 0,35, 35, 35% and %35 all mean 0.35."""
    text = as_word(value).strip()
    text = f"{text[1:]}%" if text.startswith("%") else text
    number = parse_number(text.removesuffix("%"))
    if number is None or not 0 < number <= 100:
        raise ConfigError(f"{where}: `{shown(value)}` is not above 0 and at most 1. Write it like 0.35 or 35%.")
    if text.endswith("%") or number >= 2:
        return number / 100
    if number > 1 or text == "1":
        raise ConfigError(f"{where}: `{text}` is ambiguous. Write `{text}%`, or a share of at most `1.0`.")
    return number


def parse_amount(value: Value, units: Mapping[str, float]) -> float | None:
    """A number times its unit. `units` has the empty word if the unit may be left out."""
    word = as_word(value)
    for unit, factor in units.items():
        if word.endswith(unit) and (number := parse_number(word.removesuffix(unit))) is not None:
            return number if factor == 1 else round(number * factor, 9)
    return None


def parse_pixels(value: Value) -> tuple[int, ...]:
    """Whole numbers in a list or in one line, such as 1280x720. Anything else gives none."""
    typed = as_word(" ".join(map(str, value)) if isinstance(value, list) else value)
    numbers = re.split(r"[\s,;x×*]+", typed.removesuffix("px").rstrip(" "))
    return tuple(map(int, numbers)) if all(re.fullmatch(r"\d{1,6}", number) for number in numbers) else ()


def parse_number(text: str) -> float | None:
    """Parse a finite, non-negative decimal with a point or a comma, and an optional exponent as `repr` writes it."""
    normalized = re.sub("[,，。．]", ".", text.strip())
    if not re.fullmatch(r"\+?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?", normalized):
        return None
    number = float(normalized)
    return number if math.isfinite(number) else None


def as_word(value: Value) -> str:
    """In lower case, and without the full-width forms that a Chinese keyboard types."""
    return str(value).translate(_NARROWED).lower()


def suggestion(typed: str, known: Iterable[str]) -> str:
    names = list(known)
    close = difflib.get_close_matches(typed, names, 1) or [name for name in names if name.startswith(typed[:4])]
    return f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(names)}."


def shown(value: Value) -> str:
    return str(value)[:60]
