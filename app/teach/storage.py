"""A taught cloth on disk: its arrays and its figures, in one safetensors file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
import safetensors
import safetensors.numpy

from app.detections import Array, Picture
from app.engine.model_folder import checksum
from app.errors import ConfigError
from app.paths import replacing
from app.teach.cloth import Limit, TaughtCloth
from app.teach.pattern import Pattern

FORMAT = 1
SAMPLE_JPEG_QUALITY, MAX_JPEG_SIDE = 95, 65_500
_OF_PATTERN = [field.name for field in fields(Pattern)]


@dataclass(frozen=True)
class StoredSamples:
    """The samples that a cloth was taught from, kept to refit its drop rule to another network."""

    jpegs: tuple[Array, ...] = ()  # encoded bytes
    scales: tuple[float | None, ...] = ()  # network pixels per image pixel; None is automatic
    is_accepted: bool = False  # the operator confirmed that what the network reports on them is good fabric

    @classmethod
    def from_images(cls, images: Sequence[Picture], scales: Sequence[float | None]) -> Self:
        options = [cv2.IMWRITE_JPEG_QUALITY, SAMPLE_JPEG_QUALITY]
        cropped = (image[:MAX_JPEG_SIDE, :MAX_JPEG_SIDE] for image in images)
        jpegs = (cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), options)[1] for image in cropped)
        return cls(tuple(jpegs), tuple(scale and float(scale) for scale in scales))

    def iter_images(self) -> Iterator[tuple[Picture, float | None]]:
        """Yield each sample as uint8 RGB, with its scale."""
        for jpeg, scale in zip(self.jpegs, self.scales, strict=True):
            yield np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)), scale


def save_cloth(cloth: TaughtCloth, path: Path, samples: StoredSamples | None = None) -> None:
    samples = samples or StoredSamples()
    arrays = {"filters": cloth.filters, "looks": cloth.looks, "weaves": cloth.weaves}
    arrays |= {f"sample_{index}": jpeg for index, jpeg in enumerate(samples.jpegs)}
    for index, pattern in enumerate(cloth.patterns):
        arrays |= {f"{name} {index}": getattr(pattern, name) for name in _OF_PATTERN}
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    limits = {name: astuple(limit) for name, limit in cloth.limits.items()}
    figures = {"scale": cloth.scale, "margins": cloth.margins, "limits": limits, "patterns": len(cloth.patterns)}
    alarms = {"network_alarm": cloth.network_alarm, "alarmed_classes": cloth.alarmed_classes}
    figures |= {"sample_scales": samples.scales, "samples_accepted": samples.is_accepted}
    figures["sharpness"] = cloth.sharpness
    text = json.dumps({"format": FORMAT} | alarms | figures)
    with replacing(path) as unfinished:
        unfinished.write_bytes(safetensors.numpy.save(arrays, {"figures": text, "checksum": _checksum(text, arrays)}))


def load_cloth(path: Path) -> TaughtCloth:
    figures, arrays = _read(path)
    return TaughtCloth(
        figures["scale"],
        tuple(figures["margins"]),
        arrays["filters"],
        {name: Limit(*limit) for name, limit in figures["limits"].items()},
        tuple(Pattern(*(arrays[f"{name} {index}"] for name in _OF_PATTERN)) for index in range(figures["patterns"])),
        arrays["looks"],
        arrays["weaves"],
        figures["network_alarm"],
        tuple(figures.get("alarmed_classes", ())),
        tuple(figures.get("sharpness", ())),
    )


def load_samples(path: Path) -> StoredSamples:
    figures, arrays = _read(path)
    scales = tuple(figures.get("sample_scales", ()))
    jpegs = tuple(arrays[f"sample_{index}"] for index in range(len(scales)))
    return StoredSamples(jpegs, scales, figures.get("samples_accepted", False))


def _read(path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
    if not path.is_file():
        raise ConfigError(f"The taught cloth {path} is missing. Copy it beside its config, or teach the cloth again.")
    try:
        with safetensors.safe_open(path, "numpy") as file:
            stated, arrays = file.metadata(), {name: file.get_tensor(name) for name in file.offset_keys()}
        figures = json.loads(stated["figures"])
        if stated["checksum"] != _checksum(stated["figures"], arrays):
            raise ValueError("its checksum differs")
    except (OSError, KeyError, TypeError, ValueError, safetensors.SafetensorError) as error:
        raise ConfigError(
            f"{path} is damaged, or is no taught cloth. Copy it again, or teach the cloth again."
        ) from error
    if figures["format"] > FORMAT:
        raise ConfigError(f"{path} was made by a newer Loomsight. Update this one to use it.")
    return figures, arrays


def _checksum(text: str, arrays: dict[str, Array]) -> str:
    return str(checksum(text.encode() + b"".join(arrays[name].tobytes() for name in sorted(arrays))))
