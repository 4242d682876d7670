"""A model is a folder: its weights, a graph that is ready for the CPU, and what they mean."""

import json
import math
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from app.errors import ConfigError
from app.text import read_text

FORMAT = 3
INFO_FILE, WEIGHTS_FILE, CPU_GRAPH_FILE = "model.json", "weights.safetensors", "cpu.xml"
SCREENING_WEIGHTS_FILE = "screening.safetensors"
SCREENING_GRAPH_FILES = {"proposal": "proposal.xml", "evidence": "evidence.xml"}


@dataclass(frozen=True)
class ScreeningThresholds:
    """The fields are keys of `screening` in a model's metadata."""

    proposal_logit: float = -0.6
    evidence_logit: float = 2.7


@dataclass(frozen=True)
class ModelInfo:
    name: str
    architecture: dict[str, Any]  # the fields of `models.variants.Architecture`
    classes: tuple[str, ...]
    side: int  # of the network's input, in pixels
    scale: float  # at which large pictures are tiled
    confidence: dict[str, float]  # the thresholds that training chose
    checksums: dict[str, int]  # CRC-32 by file: damaged weights would still load, and find nothing
    ratio: tuple[float, float, float] = (8, 1, 1)  # of its training's split, so that `evaluate` holds out the same
    sieve: bool = False  # its labeled defects were seen to be proposed, so that the detector may skip the rest
    screening: dict[str, float] | None = None  # the fields of `ScreeningThresholds`; None without screening networks

    @classmethod
    def read(cls, folder: Path) -> Self:
        file = folder / INFO_FILE
        if not file.is_file():
            raise ConfigError(f"{folder} is not a model folder: it has no {INFO_FILE}.")
        try:
            fields = json.loads(read_text(file))
            if fields.pop("format") > FORMAT:
                raise ConfigError(f"{folder} was made by a newer Loomsight. Update this one to use it.")
            info = cls(**fields | {"classes": tuple(fields["classes"])})
            numbers = info.side, info.scale, *info.checksums.values(), *info.confidence.values()
            if info.screening is not None and not all(
                map(math.isfinite, asdict(ScreeningThresholds(**info.screening)).values())
            ):
                raise ValueError("a screening threshold is not finite")
            if min(numbers) < 0 or not info.side * info.scale or set(info.confidence) != set(info.classes):
                raise ValueError("its fields do not agree")
            return info
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ConfigError(f"{file} is damaged. Copy the model folder again.") from error

    def write(self, folder: Path) -> None:
        text = json.dumps({"format": FORMAT} | asdict(self), indent=2, ensure_ascii=False)
        (folder / INFO_FILE).write_text(text + "\n", encoding="utf-8")

    def read_checked(self, file: Path) -> bytes:
        try:
            data = file.read_bytes()
        except OSError as error:
            raise ConfigError(f"{file} is missing or cannot be read. Copy the whole model folder again.") from error
        if checksum(data) != self.checksums.get(file.name):
            raise ConfigError(f"{file} is damaged. Copy the model folder again.")
        return data


def checksum(data: bytes) -> int:
    return zlib.crc32(data)
