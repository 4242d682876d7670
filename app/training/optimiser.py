"""Muon for the convolution kernels and AdamW for the rest, under one schedule.

On the fabric set Muon reached in 17 epochs an mAP50 0.05 above AdamW's alone, for a tenth more time a step.
"""

import math
from collections.abc import Iterator

import torch
from torch import Tensor

from app.training.muon import Muon
from models.network import Network

PEAK_RATE, WEIGHT_DECAY = 0.002, 0.1
PRETRAINED_TRUNK_SHARE = 0.5  # a trunk that already knows something moves more slowly
WARM_UP_SHARE, FINAL_RATE_SHARE = 0.03, 0.02


def rate_share(progress: float) -> float:
    """A linear warm-up into a cosine decay."""
    cosine = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * (1 + math.cos(math.pi * min(progress, 1))) / 2
    return min(1.0, 0.02 + progress / WARM_UP_SHARE) * cosine


class Optimiser:
    def __init__(self, network: Network, pretrained: bool, precision: torch.dtype | None) -> None:
        self._network = network
        last_layers = [list(level.children())[-1] for level in network.head.levels]
        outputs = {id(parameter) for layer in last_layers for parameter in layer.parameters()}
        trunk_rate = PEAK_RATE * (PRETRAINED_TRUNK_SHARE if pretrained else 1)
        for_muon, for_adam = [], []
        for part, rate in ((network.trunk, trunk_rate), (network.neck, PEAK_RATE), (network.head, PEAK_RATE)):
            matrices, others = [], []
            for parameter in part.parameters():
                # The first, last and depthwise layers are no hidden linear maps, which is what Muon is for.
                if parameter.dim() == 4 and parameter.shape[1] > 4 and id(parameter) not in outputs:
                    matrices.append(parameter)
                else:
                    others.append(parameter)
            for_muon.append({"params": matrices, "peak_lr": rate})
            for_adam.append({"params": others, "peak_lr": rate})
        self._parts: dict[str, torch.optim.Optimizer] = {
            "muon": Muon(for_muon, WEIGHT_DECAY, torch.bfloat16 if precision == torch.bfloat16 else torch.float32),
            "adam": torch.optim.AdamW(for_adam, weight_decay=0, foreach=True),
        }

    def step(self, progress: float, scaler: torch.GradScaler) -> None:
        """Applies the gradients, `progress` (0..1) of the way through the run, and clears them."""
        for part in self._parts.values():
            for group in part.param_groups:
                group["lr"] = group["peak_lr"] * rate_share(progress)
            scaler.step(part)
        scaler.update()
        self._network.zero_grad()

    def state(self) -> Iterator[tuple[str, Tensor]]:
        for name, part in self._parts.items():
            for index, moments in part.state_dict()["state"].items():
                yield from ((f"{name}.{index}.{moment}", value) for moment, value in moments.items())

    def restore(self, state: dict[str, Tensor]) -> None:
        for name, part in self._parts.items():
            moments: dict[int, dict[str, Tensor]] = {}
            for key in (key for key in state if key.startswith(f"{name}.")):
                _, index, moment = key.split(".")
                moments.setdefault(int(index), {})[moment] = state[key]
            part.load_state_dict(part.state_dict() | {"state": moments})
