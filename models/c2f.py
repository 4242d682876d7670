"""YOLOv8's building block."""

import torch
from torch import Tensor, nn

from models.convs import Activation, Conv


class C2f(nn.Module):
    """Half of the channels go through a chain of bottlenecks, and every step of the chain reaches the exit."""

    def __init__(self, inputs: int, width: int, act: Activation, depth: int = 1, residual: bool = False) -> None:
        super().__init__()
        half, self.residual = width // 2, residual
        self.entry = Conv(inputs, 2 * half, act)
        self.chain = nn.ModuleList(
            nn.Sequential(Conv(half, half, act, 3), Conv(half, half, act, 3)) for _ in range(depth)
        )
        self.exit = Conv((2 + depth) * half, width, act)

    def forward(self, x: Tensor) -> Tensor:
        steps = list(self.entry(x).chunk(2, dim=1))
        for bottleneck in self.chain:
            steps.append(steps[-1] + bottleneck(steps[-1]) if self.residual else bottleneck(steps[-1]))
        return self.exit(torch.cat(steps, dim=1))
