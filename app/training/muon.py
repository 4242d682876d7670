"""Muon (Jordan et al. 2024). Torch's own always works in bf16, which is very slow on a CPU without it."""

import math
from typing import Any

import torch
from torch import Tensor

MOMENTUM, ROUNDS = 0.9, 5
LINEAR, CUBIC, QUINTIC = 3.4445, -4.775, 2.0315
ADAM_RMS = 0.2  # updates are scaled to AdamW's usual size, so that one rate serves both (Liu et al. 2025)


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings every singular value near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ROUNDS):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=CUBIC, alpha=QUINTIC), matrix, beta=LINEAR)
    return matrix


class Muon(torch.optim.Optimizer):
    """For convolution kernels in channels-last layout, which are then matrices without being copied."""

    def __init__(self, groups: list[dict[str, Any]], weight_decay: float, precision: torch.dtype) -> None:
        super().__init__(groups, {"lr": 0.0})
        self._weight_decay, self._precision = weight_decay, precision

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in (kernel for kernel in group["params"] if kernel.grad is not None):
                matrix = kernel.permute(0, 2, 3, 1).view(len(kernel), -1)
                gradient = kernel.grad.permute(0, 2, 3, 1).flatten(1)
                state = self.state[kernel]
                if not state:
                    state["momentum"] = torch.zeros_like(gradient)
                ahead = gradient.lerp(state["momentum"].lerp_(gradient, 1 - MOMENTUM), MOMENTUM)
                rate = group["lr"] * ADAM_RMS * math.sqrt(max(matrix.shape))
                matrix.mul_(1 - group["lr"] * self._weight_decay)
                matrix.sub_(orthogonalised(ahead.to(self._precision)), alpha=rate)
