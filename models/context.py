"""Blocks that widen the receptive field at the top of the trunk."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.convs import Activation, Conv

RFB_BRANCH_GAIN = 0.1


class SPPCSPC(nn.Module):
    """YOLOv7's pyramid of max-pools, with a bypass."""

    def __init__(self, inputs: int, width: int, act: Activation) -> None:
        super().__init__()
        self.before = nn.Sequential(Conv(inputs, width, act), Conv(width, width, act, 3), Conv(width, width, act))
        self.after = nn.Sequential(Conv(4 * width, width, act), Conv(width, width, act, 3))
        self.bypass = Conv(inputs, width, act)
        self.exit = Conv(2 * width, width, act)

    def forward(self, x: Tensor) -> Tensor:
        y = self.before(x)
        pyramid = torch.cat([y, *(F.max_pool2d(y, size, 1, size // 2) for size in (5, 9, 13))], dim=1)
        return self.exit(torch.cat([self.after(pyramid), self.bypass(x)], dim=1))


class RFB(nn.Module):
    """Receptive Field Block (Liu et al. 2018): three branches of growing dilation, added to a shortcut."""

    def __init__(self, inputs: int, width: int, act: Activation) -> None:
        super().__init__()
        quarter, half = width // 4, width // 2

        def branch(widths: list[int], dilation: int) -> nn.Module:
            return nn.Sequential(
                Conv(inputs, quarter, nn.Identity),
                *(Conv(before, after, act, 3) for before, after in zip([quarter, *widths], widths, strict=False)),
                Conv(half, half, nn.Identity, 3, dilation=dilation),
            )

        self.branches = nn.ModuleList([branch([half], 2), branch([half], 3), branch([3 * width // 8, half], 5)])
        self.join = Conv(3 * half, width, nn.Identity)
        self.shortcut = Conv(inputs, width, nn.Identity)
        self.act = act()

    def forward(self, x: Tensor) -> Tensor:
        joined = self.join(torch.cat([branch(x) for branch in self.branches], dim=1))
        return self.act(RFB_BRANCH_GAIN * joined + self.shortcut(x))


class SPPF(nn.Module):
    """YOLOv8's pyramid: three small max-pools in a row see as far as SPPCSPC's large ones."""

    def __init__(self, inputs: int, width: int, act: Activation) -> None:
        super().__init__()
        self.entry, self.exit = Conv(inputs, inputs // 2, act), Conv(inputs // 2 * 4, width, act)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.entry(x)]
        for _ in range(3):
            pyramid.append(F.max_pool2d(pyramid[-1], 5, 1, 2))
        return self.exit(torch.cat(pyramid, dim=1))
