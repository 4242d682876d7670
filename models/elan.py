"""YOLOv7's aggregation and down-sampling blocks (Wang et al. 2022)."""

import torch
from torch import Tensor, nn

from models.convs import Activation, Conv, PConv

CHAIN_SHARE_AT_START = 0.02


class ELAN(nn.Module):
    """Two 1×1 entries, a chain of 3×3 units on the second, and a 1×1 over every `tap`-th unit and both entries."""

    def __init__(
        self,
        inputs: int,
        hidden: int,
        outputs: int,
        act: Activation,
        *,
        chain_width: int | None = None,
        depth: int = 4,
        tap: int = 2,
        pconv: bool = False,
    ) -> None:
        super().__init__()
        width = chain_width or hidden
        self.tap = tap
        self.bypass = Conv(inputs, hidden, act)
        self.entry = Conv(inputs, hidden, act)
        self.chain = nn.ModuleList(
            PConv(before, width, act) if pconv else Conv(before, width, act, 3)
            for before in [hidden] + [width] * (depth - 1)
        )
        self.exit = Conv(2 * hidden + depth // tap * width, outputs, act)
        self._chain_outputs = depth // tap * width

    def start_shallow(self) -> None:
        """Nearly mutes the chain, until training finds a use for it."""
        self.exit.get_parameter("0.weight").data[:, : self._chain_outputs] *= CHAIN_SHARE_AT_START

    def forward(self, x: Tensor) -> Tensor:
        steps = [self.entry(x)]
        for unit in self.chain:
            steps.append(unit(steps[-1]))
        return self.exit(torch.cat([*steps[:: -self.tap], self.bypass(x)], dim=1))


class MPConv(nn.Module):
    """Halves the resolution by a strided convolution and by max-pooling; `2 * half` channels come out."""

    def __init__(self, inputs: int, half: int, act: Activation) -> None:
        super().__init__()
        self.strided = nn.Sequential(Conv(inputs, half, act), Conv(half, half, act, 3, 2))
        self.pooled = nn.Sequential(nn.MaxPool2d(2), Conv(inputs, half, act))

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.strided(x), self.pooled(x)], dim=1)
