"""Chooses between the CPU and a GPU. Torch takes seconds to import, so the driver is looked for first."""

import ctypes
import importlib.util
import re
import sys
from dataclasses import dataclass

from app.errors import ConfigError

_DRIVER = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
_NO_CUDA_IN_TORCH = "the installed torch cannot use it. The README says how to get torch with CUDA"


@dataclass(frozen=True)
class Device:
    name: str  # `cpu` or `cuda:N`
    idle_gpu: str | None = None  # why an NVIDIA card in this PC is not in use


def nvidia_cards() -> int:
    try:
        driver = ctypes.CDLL(_DRIVER)
    except OSError:
        return 0
    count = ctypes.c_int(0)
    return 0 if driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)) else count.value


def choose_device(wanted: str = "auto") -> Device:
    if not (asked := re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", wanted)):
        raise ConfigError(f"`{wanted}` is not a device. Use auto, cpu or cuda:N.")
    if wanted == "cpu":
        return Device("cpu")
    index, cards = int(asked[1] or 0), nvidia_cards()
    if index >= cards:
        if wanted == "auto":
            return Device("cpu")
        raise ConfigError(f"There is no {wanted}: the NVIDIA driver shows {cards} cards. Use --device auto.")
    if importlib.util.find_spec("torch"):  # a bundle for inspection alone has none
        import torch

        if torch.cuda.is_available():
            return Device(f"cuda:{index}")
    if wanted == "auto":
        return Device("cpu", f"An NVIDIA card stands idle: {_NO_CUDA_IN_TORCH}.")
    raise ConfigError(f"There is an NVIDIA card, but {_NO_CUDA_IN_TORCH}.")
