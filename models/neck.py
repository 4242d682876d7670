"""The path-aggregation neck, wired once for every variant."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from models.convs import Activation, Conv


class Neck(nn.Module):
    """Top-down, then bottom-up, over the trunk's maps at strides 8, 16 and 32.

    `context` and `merge` are made from (input width, output width), `up` and `down` from a width.
    `down` doubles its width.
    """

    def __init__(
        self,
        inputs: Sequence[int],
        widths: Sequence[int],
        act: Activation,
        *,
        context: Callable[[int, int], nn.Module],
        merge: Callable[[int, int], nn.Module],
        up: Callable[[int], nn.Module],
        down: Callable[[int], nn.Module],
    ) -> None:
        super().__init__()
        w3, w4, w5 = widths
        self.context = context(inputs[2], w5)
        self.side4, self.up4 = Conv(inputs[1], w4, act), nn.Sequential(Conv(w5, w4, act), up(w4))
        self.top_down4 = merge(2 * w4, w4)
        self.side3, self.up3 = Conv(inputs[0], w3, act), nn.Sequential(Conv(w4, w3, act), up(w3))
        self.out3 = merge(2 * w3, w3)
        self.down4, self.out4 = down(w3), merge(2 * w3 + w4, w4)
        self.down5, self.out5 = down(w4), merge(2 * w4 + w5, w5)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        top5 = self.context(maps[2])
        top4 = self.top_down4(torch.cat([self.side4(maps[1]), self.up4(top5)], dim=1))
        out3 = self.out3(torch.cat([self.side3(maps[0]), self.up3(top4)], dim=1))
        out4 = self.out4(torch.cat([self.down4(out3), top4], dim=1))
        out5 = self.out5(torch.cat([self.down5(out4), top5], dim=1))
        return [out3, out4, out5]
