"""The libraries that Loomsight asks for, and which of them inspection can do without."""

import sys
from typing import TYPE_CHECKING

from app.paths import SHIPPED

if TYPE_CHECKING:
    from packaging.requirements import Requirement

PROJECT_FILE = SHIPPED / "pyproject.toml"  # in a clone
CONSTRAINTS_FILE = SHIPPED / "constraints.txt"  # in a clone
FOR_TRAINING = frozenset({"nncf", "onnx", "onnxscript", "timm", "torch", "torchvision"})  # and for a GPU
NO_TRAINING = (
    "Training, export and the GPU need torch, and this installation has none. "
    "Install a bundle that was built with --training."
)


def requirements(extra: str = "", platform: str = sys.platform) -> list[Requirement]:
    """Return the requirements of `extra`, or the base ones, that apply on `platform` (a `sys.platform` value)."""
    import tomllib  # the window does not wait for these
    from importlib import metadata

    from packaging.requirements import Requirement

    if PROJECT_FILE.exists():
        project = tomllib.loads(PROJECT_FILE.read_text(encoding="utf-8"))["project"]
        lines = project["optional-dependencies"][extra] if extra else project["dependencies"]
    else:
        lines = [
            line for line in metadata.requires("loomsight") or () if ("extra" in line.partition(";")[2]) == bool(extra)
        ]
    environment = {"extra": extra, "sys_platform": platform}
    parsed = map(Requirement, lines)
    return [requirement for requirement in parsed if not requirement.marker or requirement.marker.evaluate(environment)]


def lacks_training(error: BaseException) -> bool:
    return isinstance(error, ModuleNotFoundError) and error.name in FOR_TRAINING
