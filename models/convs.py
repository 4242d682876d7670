"""The convolution units that every network here is built from."""

from collections.abc import Callable
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils import fuse_conv_bn_eval

type Activation = Callable[[], nn.Module]


class Conv(nn.Sequential):
    """Bias-free convolution with "same" padding, batch norm, activation."""

    def __init__(
        self, inputs: int, outputs: int, act: Activation, kernel: int = 1, stride: int = 1, dilation: int = 1
    ) -> None:
        super().__init__(
            nn.Conv2d(inputs, outputs, kernel, stride, dilation * (kernel // 2), dilation, bias=False),
            nn.BatchNorm2d(outputs, eps=0.001, momentum=0.03),
            act(),
        )

    def folded(self) -> nn.Conv2d:
        """The convolution and the batch norm as one layer."""
        return fuse_conv_bn_eval(cast(nn.Conv2d, self[0]), cast(nn.BatchNorm2d, self[1]))


class PConv(nn.Module):
    """Partial convolution (Chen et al. 2023): a 3×3 on a quarter of the channels, then a 1×1 over all."""

    def __init__(self, inputs: int, outputs: int, act: Activation) -> None:
        super().__init__()
        self.shares = [inputs // 4, inputs - inputs // 4]
        self.spatial = nn.Conv2d(inputs // 4, inputs // 4, 3, padding=1, bias=False)
        self.mix = Conv(inputs, outputs, act)

    def forward(self, x: Tensor) -> Tensor:
        convolved, untouched = x.split(self.shares, dim=1)
        return self.mix(torch.cat([self.spatial(convolved), untouched], dim=1))


class RepConv(nn.Module):
    """A 3×3 and a 1×1 branch in training, which add up to one 3×3 for inference (Ding et al. 2021)."""

    def __init__(self, inputs: int, outputs: int, act: Activation) -> None:
        super().__init__()
        self.wide = Conv(inputs, outputs, nn.Identity, 3)
        self.narrow = Conv(inputs, outputs, nn.Identity)
        self.act = act()

    def forward(self, x: Tensor) -> Tensor:
        return self.act(self.wide(x) + self.narrow(x))

    def fused(self) -> nn.Module:
        wide, narrow = self.wide.folded(), self.narrow.folded()
        wide.weight.data += F.pad(narrow.weight.data, [1, 1, 1, 1])
        wide.get_parameter("bias").data += narrow.get_parameter("bias").data
        return nn.Sequential(wide, self.act)
