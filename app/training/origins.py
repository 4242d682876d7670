"""What YOLO's layout cannot say about pictures that came from Review. It lies beside their `data.yaml`."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from app.errors import ConfigError
from app.paths import write_whole

ORIGINS_FILE, FORMAT = "origins.json", 1


@dataclass(frozen=True)
class Origin:
    scale: float | None  # as in `Sample`
    shows: list[str]
    label_lines: list[str]  # as Review gave them, which tells them from those drawn later


@dataclass
class Origins:
    pictures: dict[str, Origin] = field(default_factory=dict)  # by file name
    stills: dict[str, str] = field(default_factory=dict)  # what each inspected item's file was called in the set

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (file := folder / ORIGINS_FILE).is_file():
            return cls()
        try:
            stored = json.loads(file.read_bytes())
            if stored["format"] > FORMAT:
                raise ConfigError(f"{file} was written by a newer Loomsight. Update this one.")
            return cls({name: Origin(**origin) for name, origin in stored["pictures"].items()}, stored["stills"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ConfigError(f"{file} is damaged. Delete it, and collect from Review again.") from error

    def save(self, folder: Path) -> None:
        write_whole(folder / ORIGINS_FILE, json.dumps({"format": FORMAT} | asdict(self)))
