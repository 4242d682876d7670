"""YOLOv8's neck, over three maps or, with the P2 level, four."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.c2f import C2f
from models.context import SPPF
from models.convs import Activation, Conv


class Pyramid(nn.Module):
    """Top-down, then bottom-up. Attention sits before SPPF and on the levels at strides 4 and 8."""

    def __init__(
        self, inputs: Sequence[int], widths: Sequence[int], act: Activation, attention: Callable[[int], nn.Module]
    ) -> None:
        super().__init__()
        self.context = nn.Sequential(attention(inputs[-1]), SPPF(inputs[-1], widths[-1], act))
        self.top_down = nn.ModuleList(
            C2f(above + side, width, act) for side, (width, above) in zip(inputs, pairwise(widths), strict=False)
        )
        self.down = nn.ModuleList(Conv(width, width, act, 3, 2) for width in widths[:-1])
        self.bottom_up = nn.ModuleList(C2f(below + width, width, act) for below, width in pairwise(widths))
        self.attend = nn.ModuleList([*map(attention, widths[:-2]), nn.Identity(), nn.Identity()])

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        tops = [self.context(maps[-1])]
        for level in reversed(range(len(self.top_down))):
            tops.insert(0, self.top_down[level](torch.cat([F.interpolate(tops[0], scale_factor=2), maps[level]], 1)))
        outputs = [self.attend[0](tops[0])]
        for level, (down, merge) in enumerate(zip(self.down, self.bottom_up, strict=True), 1):
            outputs.append(self.attend[level](merge(torch.cat([down(outputs[-1]), tops[level]], dim=1))))
        return outputs
