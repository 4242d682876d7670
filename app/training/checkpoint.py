"""The state of a training run, in one file that is replaced whole or not at all. Its facts need no torch."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import safetensors

from app.errors import ConfigError
from app.paths import flush_to_disk
from app.training.plan import CHECKPOINT_FILE

if TYPE_CHECKING:
    from torch import Tensor


def save_checkpoint(folder: Path, tensors: dict[str, Tensor], facts: dict[str, Any]) -> None:
    from safetensors.torch import save

    packed = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{CHECKPOINT_FILE}.part"  # always this name, so that cancelled runs pile up no files
    with unfinished.open("wb") as file:
        file.write(save(packed, {"facts": json.dumps(facts)}))
        flush_to_disk(file)
    unfinished.replace(folder / CHECKPOINT_FILE)


def load_facts(folder: Path) -> dict[str, Any]:
    with _opened(folder, "numpy") as file:
        facts: dict[str, Any] = json.loads((file.metadata() or {})["facts"])
        return facts


def load_checkpoint(folder: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    with _opened(folder, "pt") as file:
        return {name: file.get_tensor(name).clone() for name in file.offset_keys()}, load_facts(folder)


def weights_in(tensors: dict[str, Tensor], part: str) -> dict[str, Tensor]:
    return {name.removeprefix(f"{part}."): tensor for name, tensor in tensors.items() if name.startswith(f"{part}.")}


@contextmanager
def _opened(folder: Path, framework: str) -> Iterator[Any]:
    path = folder / CHECKPOINT_FILE
    try:
        with safetensors.safe_open(path, framework) as file:
            yield file
    except FileNotFoundError as error:
        raise ConfigError(f"{folder} holds no training run to resume. Start one without --resume.") from error
    except (OSError, KeyError, ValueError, safetensors.SafetensorError) as error:
        raise ConfigError(f"{path} is damaged, so this run cannot be resumed.") from error
